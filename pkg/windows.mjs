import {
  Workspace,
  artToPng,
  artToRgba,
  call,
  canvasWidth,
  drawArt,
  fitPicture,
  markingClashes,
  plainText
} from "./shared-2bads3sm.mjs";
import {
  shownColor
} from "./shared-qrgdzxwe.mjs";
import {
  pictureFitsMiddleHalf
} from "./shared-nrwg3e59.mjs";
import {
  GRAFFITI_ALPHA_CEILING,
  GRAFFITI_ALPHA_FLOOR,
  GRAFFITI_HEIGHT,
  GRAFFITI_MAX_COLORS,
  GRAFFITI_MAX_DESCRIPTION,
  GRAFFITI_MAX_LAYERS,
  GRAFFITI_MAX_LAYER_NAME,
  GRAFFITI_MAX_NAME,
  GRAFFITI_WIDE_WIDTH,
  GRAFFITI_WIDTH,
  HAIR_ZONES,
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_SEARCH,
  MIDDLE_HALF_END,
  MIDDLE_HALF_START,
  PROTOCOL,
  TOOL_FLAG,
  WIDE_CANVAS
} from "./shared-y6acea77.mjs";
import {
  GraffitiError
} from "./shared-4gtazd83.mjs";
import"./shared-pk1n9bh7.mjs";

// tgui-bridge/editor/tools.ts
var { pencil, eraser, eyedropper, fill, select } = TOOL_FLAG;
var TABLE = {
  select: {
    label: "Select",
    icon: "vector-square",
    key: "M",
    needs: select,
    hint: "Right-drag subtracts · Ctrl+C, X, V · R turns · Shift+H mirrors · Enter places · Esc cancels"
  },
  pencil: {
    label: "Pencil",
    icon: "pencil",
    key: "B",
    needs: pencil,
    hint: "Shift-click draws a line · Alt-click picks a colour",
    shape: "freehand"
  },
  eraser: {
    label: "Eraser",
    icon: "eraser",
    key: "E",
    needs: eraser,
    hint: "Shift-click erases a line",
    shape: "freehand"
  },
  line: {
    label: "Line",
    icon: "slash",
    key: "L",
    needs: pencil,
    hint: "Drag from end to end",
    shape: "line"
  },
  rectangle: {
    label: "Rectangle",
    icon: "square-o",
    key: "U",
    needs: pencil,
    hint: "Drag from corner to corner",
    shape: "rectangle",
    filledShape: "filledRectangle"
  },
  ellipse: {
    label: "Ellipse",
    icon: "circle-o",
    key: "O",
    needs: pencil,
    hint: "Drag out the box that it fits in",
    shape: "ellipse",
    filledShape: "filledEllipse"
  },
  fill: {
    label: "Fill",
    icon: "fill-drip",
    key: "G",
    needs: fill,
    hint: "Click an area of this layer"
  },
  replace: {
    label: "Replace colour",
    icon: "right-left",
    key: "K",
    needs: pencil,
    hint: "Click a colour to repaint all of it on this layer",
    shape: "replace"
  },
  eyedropper: {
    label: "Eyedropper",
    icon: "eye-dropper",
    key: "I",
    needs: eyedropper,
    hint: "Click paint to take its colour · Alt-click does this with any tool"
  }
};
var TOOLS = TABLE;
var TOOL_KEYS = Object.values(TABLE).map(({ key }) => key);
function toolsFor(flags) {
  return Object.keys(TOOLS).filter((name) => flags & TOOLS[name].needs);
}
function hasBrush(name) {
  return TOOLS[name].shape !== undefined && name !== "replace";
}
var DEFAULT_SETTINGS = {
  tool: "pencil",
  size: 1,
  filled: false,
  mirrorX: false,
  mirrorY: false,
  copyAll: false,
  grid: false,
  guide: true,
  dimOthers: false
};

// tgui-bridge/editor/keys.ts
var EDITOR_SHORTCUTS = [
  ...TOOL_KEYS,
  ...["-", "=", "+", "[", "]", "Delete"],
  ...["Ctrl+S", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"],
  ...["Ctrl+C", "Ctrl+Shift+C", "Ctrl+X", "Ctrl+V"],
  ...["R", "Shift+R", "Shift+H", "Enter", "Escape"]
];
var KEYS_BY_CODE = { BracketLeft: "[", BracketRight: "]" };
function nameOf(event) {
  const isLatin = event.key <= "~";
  const key = isLatin ? event.key : KEYS_BY_CODE[event.code] ?? event.code.replace("Key", "");
  if (/^[[\]+=-]$/.test(key) && event.altKey === event.ctrlKey)
    return key;
  const held = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && "Shift"
  ];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join("+");
}
function shortcutOf(event) {
  const name = event.key && nameOf(event);
  return EDITOR_SHORTCUTS.find((shortcut) => shortcut === name);
}
function isTyping({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range])");
}
// tgui-bridge/can/ArmedBanner.tsx
import { Icon as Icon2 } from "tgui-core/components";
import { classes as classes4 } from "tgui-core/react";

// tgui-bridge/ui/Button.tsx
import { useState } from "react";
import { Button as TguiButton, Tooltip } from "tgui-core/components";
import { classes } from "tgui-core/react";
import { jsx } from "react/jsx-runtime";
function Button({ label, tooltip, pressed, className, children, ...props }) {
  const semantics = {
    role: "button",
    "aria-label": label ?? (typeof children === "string" ? children : undefined),
    "aria-disabled": props.disabled ? true : undefined,
    "aria-pressed": pressed === undefined ? undefined : Boolean(pressed),
    tabIndex: props.disabled ? -1 : 0
  };
  const button = /* @__PURE__ */ jsx(TguiButton, {
    selected: pressed,
    className: classes(["Graffiti-control", className]),
    ...semantics,
    ...props,
    children: props.icon && children ? /* @__PURE__ */ jsx("span", {
      className: "Graffiti-label",
      children
    }) : children
  });
  const hint = tooltip ?? (children === undefined ? label : undefined);
  if (!hint)
    return button;
  return /* @__PURE__ */ jsx(Tooltip, {
    content: hint,
    children: /* @__PURE__ */ jsx("span", {
      className: "Graffiti-hinted",
      children: button
    })
  });
}
function Checkbox({ checked, onChange, ...props }) {
  return /* @__PURE__ */ jsx(Button, {
    role: "checkbox",
    "aria-checked": Boolean(checked),
    color: "transparent",
    icon: checked ? "check-square-o" : "square-o",
    selected: checked,
    onClick: () => onChange(!checked),
    ...props
  });
}
function ConfirmButton({ question = "Confirm?", onConfirm, ...props }) {
  const [asking, setAsking] = useState(false);
  const tooltip = props.tooltip ?? (props.children === undefined ? props.label : undefined);
  return /* @__PURE__ */ jsx(Button, {
    ...props,
    ...asking && { color: "bad", label: question, children: question },
    tooltip,
    onBlur: () => setAsking(false),
    onClick: ({ nativeEvent }) => {
      if (nativeEvent instanceof KeyboardEvent && nativeEvent.repeat)
        return;
      setAsking(!asking);
      if (asking)
        onConfirm();
    }
  });
}
// tgui-bridge/ui/Tabs.tsx
import { Tabs as TguiTabs } from "tgui-core/components";
import { jsx as jsx2 } from "react/jsx-runtime";
function moveFocus(event) {
  const tabs = Array.from(event.currentTarget.parentElement?.children ?? []);
  const here = tabs.indexOf(event.currentTarget);
  const steps = {
    ArrowLeft: here - 1,
    ArrowRight: (here + 1) % tabs.length,
    Home: 0,
    End: -1
  };
  const next = steps[event.key];
  if (next === undefined)
    return;
  event.preventDefault();
  tabs.at(next).focus();
}
function Tabs({ label, tabs, selected, fluid, onSelect }) {
  const list = { role: "tablist", "aria-label": label };
  return /* @__PURE__ */ jsx2(TguiTabs, {
    fluid,
    className: "Graffiti-tabs",
    ...list,
    children: tabs.map(({ id, label: label2, icon, marks, description }) => {
      const chosen = id === selected;
      const select2 = () => chosen || onSelect(id);
      const tab = {
        role: "tab",
        "aria-label": label2,
        "aria-description": description,
        "aria-selected": chosen,
        tabIndex: chosen ? 0 : -1,
        onKeyDown(event) {
          if (event.key !== "Enter" && event.key !== " ")
            return moveFocus(event);
          event.preventDefault();
          select2();
        }
      };
      return /* @__PURE__ */ jsx2(TguiTabs.Tab, {
        className: "Graffiti-control",
        icon,
        rightSlot: marks,
        selected: chosen,
        onClick: select2,
        ...tab,
        children: /* @__PURE__ */ jsx2("span", {
          className: "Graffiti-label",
          children: label2
        })
      }, id);
    })
  });
}

// tgui-bridge/ui/CanTabs.tsx
import { jsx as jsx3 } from "react/jsx-runtime";
var TABS = [
  { id: "stencils", label: "Stencils", icon: "shapes" },
  { id: "graffiti", label: "Custom Graffiti", icon: "spray-can" },
  { id: "editor", label: "Editor", icon: "paintbrush" }
];
function CanTabs({ selected, onSelect }) {
  return /* @__PURE__ */ jsx3(Tabs, {
    label: "Spray can",
    tabs: TABS.filter(({ id }) => id !== "editor" || id === selected),
    selected,
    onSelect: (id) => id !== "editor" && onSelect(id)
  });
}
// tgui-bridge/ui/cycle.ts
function cycle(items, at, step) {
  return items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length);
}
// tgui-bridge/ui/Dialog.tsx
import { useLayoutEffect, useRef } from "react";
import { classes as classes2 } from "tgui-core/react";
import { jsx as jsx4, jsxs } from "react/jsx-runtime";
function Dialog({ title, className, buttons, children, onClose }) {
  const dialog = useRef(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const box = element?.closest(".Graffiti-window, .PaintEditor")?.getBoundingClientRect();
    if (element && box) {
      const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left];
      element.style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(" ");
    }
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event) => {
    event.preventDefault();
    onClose();
  };
  return /* @__PURE__ */ jsx4("dialog", {
    ref: dialog,
    className: classes2(["Graffiti-dialog", className]),
    "aria-label": title,
    onClick: ({ target }) => target === dialog.current && onClose(),
    onKeyDown: (event) => {
      event.stopPropagation();
      if (event.key === "Escape")
        cancel(event);
    },
    onCancel: cancel,
    children: /* @__PURE__ */ jsxs("div", {
      children: [
        /* @__PURE__ */ jsxs("div", {
          className: "Graffiti-bar",
          children: [
            /* @__PURE__ */ jsx4("b", {
              className: "Graffiti-grow Graffiti-text",
              children: title
            }),
            buttons
          ]
        }),
        children
      ]
    })
  });
}
// tgui-bridge/ui/Empty.tsx
import { Icon } from "tgui-core/components";
import { jsx as jsx5, jsxs as jsxs2 } from "react/jsx-runtime";
function Empty({ icon, title, children }) {
  return /* @__PURE__ */ jsxs2("div", {
    className: "Graffiti-empty",
    children: [
      /* @__PURE__ */ jsx5(Icon, {
        name: icon,
        size: 3
      }),
      /* @__PURE__ */ jsx5("b", {
        children: title
      }),
      children
    ]
  });
}
// tgui-bridge/ui/hooks.ts
import { useCallback, useEffect, useLayoutEffect as useLayoutEffect2, useRef as useRef2 } from "react";
function useStable(callback) {
  const latest = useRef2(callback);
  useLayoutEffect2(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
function useTimeout(subject, milliseconds, onTimeout) {
  const expire = useStable(onTimeout);
  useEffect(() => {
    if (!subject)
      return;
    const timer = setTimeout(expire, milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds, expire]);
}
// tgui-bridge/ui/Protocol.tsx
import { NoticeBox } from "tgui-core/components";
import { jsx as jsx6, jsxs as jsxs3 } from "react/jsx-runtime";
function protocolNotice(data, fallback) {
  const library = data.graffitiProtocol ?? PROTOCOL;
  if (library === PROTOCOL)
    return null;
  const older = library < PROTOCOL ? "The library is older" : "The windows are older";
  return /* @__PURE__ */ jsxs3("div", {
    className: "Graffiti-window",
    children: [
      /* @__PURE__ */ jsx6("div", {
        role: "alert",
        children: /* @__PURE__ */ jsxs3(NoticeBox, {
          danger: true,
          mb: 0,
          children: [
            "These windows and the server's aphelion-graffiti library are from different releases. ",
            `${older}: the windows speak protocol ${PROTOCOL}, and the library ${library}. `,
            "Please tell an admin, as both must come from one release."
          ]
        })
      }),
      fallback && /* @__PURE__ */ jsx6("div", {
        className: "Graffiti-scroll",
        children: fallback
      })
    ]
  });
}
// tgui-bridge/ui/SortButtons.tsx
import { jsx as jsx7, jsxs as jsxs4 } from "react/jsx-runtime";
function SortButtons({ orders, selected, onSelect }) {
  return /* @__PURE__ */ jsxs4("fieldset", {
    className: "Graffiti-bar",
    "aria-label": "Sort by",
    children: [
      /* @__PURE__ */ jsx7("span", {
        className: "Graffiti-quiet",
        children: "Sort"
      }),
      Object.keys(orders).map((key) => /* @__PURE__ */ jsx7(Button, {
        pressed: key === selected,
        onClick: () => onSelect(key),
        children: orders[key]
      }, key))
    ]
  });
}
// tgui-bridge/ui/TextInput.tsx
import { jsx as jsx8 } from "react/jsx-runtime";
function limitedValue({ value, selectionEnd }, limit) {
  if (Array.from(value).length <= limit)
    return value;
  const caret = selectionEnd ?? value.length;
  const rest = Array.from(value.slice(caret));
  const room = Math.max(0, limit - rest.length);
  return [...Array.from(value.slice(0, caret)).slice(0, room), ...rest].slice(0, limit).join("");
}
function TextInput({ label, limit, onChange, onEnter, onEscape, ...props }) {
  return /* @__PURE__ */ jsx8("input", {
    className: "Input Graffiti-input",
    type: "text",
    "aria-label": label,
    placeholder: label,
    autoComplete: "off",
    spellCheck: false,
    onChange: (event) => onChange(limitedValue(event.currentTarget, limit)),
    onKeyDown: (event) => {
      const handler = event.key === "Enter" ? onEnter : event.key === "Escape" && onEscape;
      if (!handler || event.nativeEvent.isComposing)
        return;
      event.preventDefault();
      handler();
    },
    ...props
  });
}
// tgui-bridge/ui/Thumbnail.tsx
import { useLayoutEffect as useLayoutEffect3, useRef as useRef3, useState as useState2 } from "react";
import { classes as classes3 } from "tgui-core/react";
import { jsx as jsx9 } from "react/jsx-runtime";
function Thumbnail({ art, label, scale = 2, className }) {
  const { w = 0, pal = "", grid = "" } = art ?? {};
  const canvas = useRef3(null);
  const [damaged, setDamaged] = useState2(false);
  useLayoutEffect3(() => {
    const context = canvas.current?.getContext("2d");
    if (context)
      setDamaged(!drawArt(context, { w, pal, grid }));
  }, [w, pal, grid]);
  const width = canvasWidth(w);
  return /* @__PURE__ */ jsx9("canvas", {
    ref: canvas,
    className: classes3(["Graffiti-art", damaged && "Graffiti-art--damaged", className]),
    role: "img",
    "aria-label": label,
    "aria-hidden": label === undefined,
    title: damaged ? "This picture is damaged." : undefined,
    width,
    height: GRAFFITI_HEIGHT,
    style: { width: width * scale, height: GRAFFITI_HEIGHT * scale }
  });
}
// tgui-bridge/ui/text.ts
function plainText2(escaped) {
  return escaped ? plainText(`${escaped}`) : "";
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
var twoDigits = (value) => String(value).padStart(2, "0");
function localTime(seconds) {
  const date = new Date(Number(seconds) * 1000);
  if (!(date.getTime() > 0))
    return null;
  return {
    day: `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`,
    clock: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`
  };
}
// tgui-bridge/ui/views.ts
var VIEWS = [
  { id: "2", label: "Front" },
  { id: "1", label: "Back" },
  { id: "4", label: "Right" },
  { id: "8", label: "Left" }
];
function viewName(dir) {
  return VIEWS.find(({ id }) => id === dir)?.label;
}
// tgui-bridge/can/ArmedBanner.tsx
import { jsx as jsx10, jsxs as jsxs5 } from "react/jsx-runtime";
function describe({ armed, armedName }) {
  if (!armed)
    return ["Nothing armed", "Choose Paint on a piece, or Freehand."];
  if (armed === "freehand")
    return ["Armed for freehand", "Click a wall, floor, window or poster."];
  return [
    `Armed with ${plainText2(armedName) || "a piece of graffiti"}`,
    armed === "unfinished" ? "Click where you left off, or anywhere if that paint is gone." : "Click a wall, floor, window or poster to spray it."
  ];
}
function ArmedBanner({ can, act }) {
  const [title, hint] = describe(can);
  return /* @__PURE__ */ jsxs5("output", {
    className: classes4(["GraffitiCan__banner", !!can.armed && "GraffitiCan--armed"]),
    children: [
      /* @__PURE__ */ jsx10(Icon2, {
        name: "spray-can",
        size: 1.6
      }),
      /* @__PURE__ */ jsxs5("span", {
        className: "Graffiti-grow",
        children: [
          /* @__PURE__ */ jsx10("b", {
            className: "Graffiti-text",
            children: title
          }),
          /* @__PURE__ */ jsx10("span", {
            className: "Graffiti-quiet",
            children: hint
          })
        ]
      }),
      can.armed && /* @__PURE__ */ jsx10(Button, {
        icon: "xmark",
        onClick: () => act("graffitiDisarm"),
        children: "Disarm"
      })
    ]
  });
}

// tgui-bridge/can/LibraryPage.tsx
import { useState as useState4 } from "react";
import { Icon as Icon5 } from "tgui-core/components";
import { createSearch } from "tgui-core/string";

// tgui-bridge/can/PieceRow.tsx
import { memo, useRef as useRef4 } from "react";
import { Icon as Icon4 } from "tgui-core/components";
import { classes as classes5, shallowDiffers } from "tgui-core/react";

// tgui-bridge/can/PieceDetails.tsx
import { Icon as Icon3 } from "tgui-core/components";
import { jsx as jsx11, jsxs as jsxs6 } from "react/jsx-runtime";
function PieceDetails({ entry }) {
  const created = localTime(entry.created);
  return /* @__PURE__ */ jsxs6("div", {
    className: "GraffitiCan__facts Graffiti-quiet",
    children: [
      created && /* @__PURE__ */ jsx11("span", {
        children: created.day
      }),
      /* @__PURE__ */ jsx11("span", {
        children: counted(entry.layers, "layer")
      }),
      entry.width === GRAFFITI_WIDE_WIDTH && /* @__PURE__ */ jsx11("span", {
        children: "Two tiles"
      }),
      Boolean(entry.glow) && /* @__PURE__ */ jsxs6("span", {
        className: "GraffitiCan__glow",
        children: [
          /* @__PURE__ */ jsx11(Icon3, {
            name: "lightbulb"
          }),
          " Glows"
        ]
      })
    ]
  });
}

// tgui-bridge/can/rename.tsx
import { useState as useState3 } from "react";
import { jsx as jsx12, jsxs as jsxs7 } from "react/jsx-runtime";
var TIMEOUT_MS = 2000;
function same(one, other) {
  return one.name === other.name && one.description === other.description;
}
function useRename(entry, setRenaming, act) {
  const { id } = entry;
  const stored = { name: plainText2(entry.name), description: plainText2(entry.description) };
  const [known, setKnown] = useState3(stored);
  const [sent, setSent] = useState3(null);
  const [refused, setRefused] = useState3(null);
  if (!same(known, stored)) {
    setKnown(stored);
    setSent(null);
    setRefused(null);
  }
  useTimeout(sent, TIMEOUT_MS, () => {
    setSent(null);
    setRefused(sent);
    setRenaming((open) => open ?? id);
  });
  const close = () => {
    setRefused(null);
    setRenaming(null);
  };
  const save = (typed) => {
    const caption = {
      name: typed.name.trim() || "Untitled",
      description: typed.description.trim()
    };
    close();
    if (same(caption, stored))
      return;
    setSent(caption);
    act("graffitiRename", { id, ...caption });
  };
  return { shown: sent ?? stored, waiting: sent !== null, refused, save, close };
}
function RenameForm({ initial, refused, onSave, onCancel }) {
  const [caption, setCaption] = useState3(initial);
  const keys = { onEnter: () => onSave(caption), onEscape: onCancel };
  return /* @__PURE__ */ jsxs7("div", {
    className: "GraffitiCan__form",
    children: [
      /* @__PURE__ */ jsx12(TextInput, {
        label: "Name",
        value: caption.name,
        limit: GRAFFITI_MAX_NAME,
        autoFocus: !refused,
        onFocus: (event) => event.currentTarget.select(),
        onChange: (name) => setCaption({ ...caption, name }),
        ...keys
      }),
      /* @__PURE__ */ jsx12(TextInput, {
        label: "Description",
        value: caption.description,
        limit: GRAFFITI_MAX_DESCRIPTION,
        onChange: (description) => setCaption({ ...caption, description }),
        ...keys
      }),
      /* @__PURE__ */ jsxs7("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx12("span", {
            className: "Graffiti-grow GraffitiCan__warning",
            role: "alert",
            children: refused && "That was not saved. Try again."
          }),
          /* @__PURE__ */ jsx12(Button, {
            icon: "check",
            color: "good",
            onClick: keys.onEnter,
            children: "Save"
          }),
          /* @__PURE__ */ jsx12(Button, {
            onClick: onCancel,
            children: "Cancel"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/can/PieceRow.tsx
import { jsx as jsx13, jsxs as jsxs8, Fragment } from "react/jsx-runtime";
function Row({ entry, hidden, armed, renaming, setRenaming, act }) {
  const { id } = entry;
  const { shown, waiting, refused, save, close } = useRename(entry, setRenaming, act);
  const closedHere = useRef4(false);
  const returningFocus = (leave) => {
    closedHere.current = true;
    leave();
  };
  const takeFocus = (name) => {
    if (!name || !closedHere.current)
      return;
    closedHere.current = false;
    name.focus();
  };
  return /* @__PURE__ */ jsxs8("li", {
    className: classes5(["GraffitiCan__piece", armed && "GraffitiCan--armed"]),
    "aria-label": shown.name,
    hidden,
    children: [
      /* @__PURE__ */ jsx13("div", {
        className: "Graffiti-wall",
        children: /* @__PURE__ */ jsx13(Thumbnail, {
          art: entry.thumb,
          label: shown.name
        })
      }),
      renaming ? /* @__PURE__ */ jsx13(RenameForm, {
        initial: refused ?? shown,
        refused: refused !== null,
        onSave: (caption) => returningFocus(() => save(caption)),
        onCancel: () => returningFocus(close)
      }) : /* @__PURE__ */ jsxs8(Fragment, {
        children: [
          /* @__PURE__ */ jsxs8("div", {
            className: "GraffitiCan__about",
            children: [
              /* @__PURE__ */ jsxs8("button", {
                ref: takeFocus,
                type: "button",
                className: "GraffitiCan__name Graffiti-link Graffiti-control",
                "aria-label": `Rename ${shown.name}`,
                "aria-disabled": waiting,
                title: "Change its name and description",
                onClick: () => waiting || setRenaming(id),
                children: [
                  /* @__PURE__ */ jsx13("b", {
                    className: "Graffiti-text",
                    children: shown.name
                  }),
                  /* @__PURE__ */ jsx13(Icon4, {
                    name: waiting ? "hourglass-half" : "pen"
                  })
                ]
              }),
              shown.description && /* @__PURE__ */ jsx13("div", {
                className: "Graffiti-text",
                children: shown.description
              }),
              /* @__PURE__ */ jsx13(PieceDetails, {
                entry
              })
            ]
          }),
          /* @__PURE__ */ jsxs8("div", {
            className: "Graffiti-bar GraffitiCan__actions",
            children: [
              /* @__PURE__ */ jsx13(Button, {
                icon: "spray-can",
                pressed: armed,
                onClick: () => act("graffitiArm", { id }),
                children: "Paint"
              }),
              /* @__PURE__ */ jsx13(Button, {
                icon: "paintbrush",
                label: "Edit",
                onClick: () => act("graffitiEdit", { id })
              }),
              /* @__PURE__ */ jsx13(Button, {
                icon: "download",
                label: "Export",
                onClick: () => act("graffitiExport", { id })
              }),
              /* @__PURE__ */ jsx13(ConfirmButton, {
                icon: "trash",
                label: "Delete",
                question: "Delete?",
                onConfirm: () => act("graffitiDelete", { id })
              })
            ]
          })
        ]
      })
    ]
  });
}
function values({ entry: { thumb, ...entry }, ...props }) {
  return { ...props, ...entry, w: thumb?.w, pal: thumb?.pal, grid: thumb?.grid };
}
var PieceRow = memo(Row, (old, now) => !shallowDiffers(values(old), values(now)));

// tgui-bridge/can/UnfinishedCard.tsx
import { classes as classes6 } from "tgui-core/react";
import { jsx as jsx14, jsxs as jsxs9 } from "react/jsx-runtime";
var RESUMING = {
  "partly sprayed": "Then click where you left off, or anywhere if that paint is gone.",
  freehand: "Then click the surface that you were painting.",
  draft: "Then click a wall, floor, window or poster to spray it."
};
function UnfinishedCard({ entry, armed, full, act }) {
  const { progress, revealed } = entry;
  const [name, description] = [entry.name, entry.description].map(plainText2);
  const sprayed = typeof progress === "number" && progress >= 0;
  const stage = sprayed ? "partly sprayed" : progress === -1 ? "freehand" : "draft";
  return /* @__PURE__ */ jsxs9("section", {
    "aria-label": "Unfinished",
    className: classes6([
      "GraffitiCan__piece GraffitiCan__unfinished",
      armed && "GraffitiCan--armed"
    ]),
    children: [
      /* @__PURE__ */ jsxs9("div", {
        className: "Graffiti-wall",
        children: [
          /* @__PURE__ */ jsx14(Thumbnail, {
            art: entry.thumb,
            label: name,
            className: classes6([sprayed && "GraffitiCan__ghost"])
          }),
          sprayed && revealed && /* @__PURE__ */ jsx14(Thumbnail, {
            art: revealed,
            label: "Sprayed so far"
          })
        ]
      }),
      /* @__PURE__ */ jsxs9("div", {
        className: "GraffitiCan__about",
        children: [
          /* @__PURE__ */ jsxs9("div", {
            className: "GraffitiCan__warning",
            children: [
              "Unfinished: ",
              stage
            ]
          }),
          /* @__PURE__ */ jsx14("b", {
            className: "Graffiti-text",
            children: name
          }),
          description && /* @__PURE__ */ jsx14("div", {
            className: "Graffiti-text",
            children: description
          }),
          /* @__PURE__ */ jsx14(PieceDetails, {
            entry
          }),
          /* @__PURE__ */ jsx14("small", {
            className: "Graffiti-quiet",
            children: "Keep it, or the next piece you start replaces it."
          })
        ]
      }),
      /* @__PURE__ */ jsxs9("div", {
        className: "Graffiti-bar GraffitiCan__actions",
        children: [
          /* @__PURE__ */ jsx14(Button, {
            icon: "play",
            tooltip: RESUMING[stage],
            pressed: armed,
            onClick: () => act("graffitiResume"),
            children: "Resume"
          }),
          /* @__PURE__ */ jsx14(Button, {
            icon: "floppy-disk",
            disabled: full,
            tooltip: full ? "Your library is full. Delete a piece first." : "Save it to your library.",
            onClick: () => act("graffitiKeep"),
            children: "Keep"
          }),
          /* @__PURE__ */ jsx14(ConfirmButton, {
            icon: "trash",
            question: "Discard?",
            onConfirm: () => act("graffitiDiscard"),
            children: "Discard"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/can/LibraryPage.tsx
import { jsx as jsx15, jsxs as jsxs10, Fragment as Fragment2 } from "react/jsx-runtime";
var ORDERS = { newest: "Newest", name: "Name" };
function byName(entries) {
  const { compare } = new Intl.Collator(undefined, { sensitivity: "base" });
  return entries.toSorted((one, other) => compare(plainText2(one.name), plainText2(other.name)));
}
function LibraryPage({ can, library, act: latestAct }) {
  const act = useStable(latestAct);
  const [search, setSearch] = useState4("");
  const [order, setOrder] = useState4("newest");
  const [renaming, setRenaming] = useState4(null);
  const { entries, unfinished, count, cap } = library;
  if (renaming !== null && !entries.some(({ id }) => id === renaming))
    setRenaming(null);
  const contains = createSearch(search, plainText2);
  const matches = ({ name, description }) => contains(name) || contains(description);
  const full = count >= cap;
  return /* @__PURE__ */ jsxs10(Fragment2, {
    children: [
      /* @__PURE__ */ jsxs10("div", {
        className: "Graffiti-bar GraffitiCan__start",
        children: [
          /* @__PURE__ */ jsx15(Button, {
            icon: "plus",
            tooltip: "Draw a piece now, to spray later.",
            onClick: () => act("graffitiNew"),
            children: "New"
          }),
          /* @__PURE__ */ jsx15(Button, {
            icon: "file-import",
            tooltip: "Add a piece's file to your library.",
            onClick: () => act("graffitiImport"),
            children: "Import"
          }),
          /* @__PURE__ */ jsx15(Button, {
            icon: "pen-nib",
            tooltip: "Draw straight onto a surface.",
            pressed: can.armed === "freehand",
            onClick: () => act("graffitiFreehand"),
            children: "Freehand"
          })
        ]
      }),
      Boolean(can.hasEditor) && /* @__PURE__ */ jsxs10("div", {
        className: "Graffiti-panel Graffiti-quiet",
        children: [
          /* @__PURE__ */ jsx15(Icon5, {
            name: "circle-info"
          }),
          " New and Edit close your open editor. Unsaved work goes to Unfinished."
        ]
      }),
      unfinished && /* @__PURE__ */ jsx15(UnfinishedCard, {
        entry: unfinished,
        armed: can.armed === "unfinished",
        ...{ full, act }
      }),
      /* @__PURE__ */ jsxs10("div", {
        className: "Graffiti-panel Graffiti-bar Graffiti-listHeading",
        children: [
          /* @__PURE__ */ jsx15(TextInput, {
            label: "Search pieces",
            value: search,
            limit: GRAFFITI_MAX_DESCRIPTION,
            onChange: setSearch,
            onEscape: () => setSearch("")
          }),
          /* @__PURE__ */ jsx15(SortButtons, {
            orders: ORDERS,
            selected: order,
            onSelect: setOrder
          }),
          /* @__PURE__ */ jsxs10("b", {
            className: full ? "GraffitiCan__warning" : "Graffiti-quiet",
            title: "Pieces in your library",
            children: [
              count,
              " / ",
              cap
            ]
          })
        ]
      }),
      /* @__PURE__ */ jsxs10("div", {
        className: "Graffiti-scroll GraffitiCan__pieces",
        children: [
          /* @__PURE__ */ jsx15("ul", {
            "aria-label": "Saved pieces",
            children: (order === "name" ? byName(entries) : entries).map((entry) => /* @__PURE__ */ jsx15(PieceRow, {
              entry,
              hidden: !matches(entry),
              armed: can.armed === entry.id,
              renaming: renaming === entry.id,
              setRenaming,
              act
            }, entry.id))
          }),
          entries.length === 0 ? /* @__PURE__ */ jsx15(Empty, {
            icon: "palette",
            title: "No pieces yet",
            children: "Draw one with New, or Import a file. Your pieces stay with your account."
          }) : !entries.some(matches) && /* @__PURE__ */ jsx15(Empty, {
            icon: "magnifying-glass",
            title: "No piece matches"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/can/NoLibrary.tsx
import { useState as useState5 } from "react";
import { jsx as jsx16 } from "react/jsx-runtime";
var TIMEOUT_MS2 = 2000;
function NoLibrary() {
  const [isLate, setLate] = useState5(false);
  useTimeout(!isLate, TIMEOUT_MS2, () => setLate(true));
  return /* @__PURE__ */ jsx16("div", {
    className: "Graffiti-panel Graffiti-scroll",
    children: isLate ? /* @__PURE__ */ jsx16(Empty, {
      icon: "ban",
      title: "Your library is unavailable",
      children: "Stencils still work."
    }) : /* @__PURE__ */ jsx16(Empty, {
      icon: "hourglass-half",
      title: "Opening your library…"
    })
  });
}

// tgui-bridge/windows/CrayonGraffitiTabs.tsx
import { jsx as jsx17, jsxs as jsxs11 } from "react/jsx-runtime";
function CrayonGraffitiTabs(props) {
  return protocolNotice(props.data, props.children) ?? /* @__PURE__ */ jsx17(Can, {
    ...props
  });
}
function Can({ data, act, children }) {
  const { graffiti: can, graffitiLibrary: library } = data;
  if (!can)
    return children;
  return /* @__PURE__ */ jsxs11("div", {
    className: "Graffiti-window GraffitiCan",
    children: [
      /* @__PURE__ */ jsx17(CanTabs, {
        selected: can.tab,
        onSelect: (tab) => act("graffitiTab", { tab })
      }),
      (can.armed || can.tab === "graffiti") && /* @__PURE__ */ jsx17(ArmedBanner, {
        can,
        act
      }),
      can.tab !== "graffiti" ? /* @__PURE__ */ jsx17("div", {
        className: "Graffiti-scroll",
        children
      }) : library ? /* @__PURE__ */ jsx17(LibraryPage, {
        can,
        library,
        act
      }) : /* @__PURE__ */ jsx17(NoLibrary, {})
    ]
  });
}
// tgui-bridge/windows/CustomSpriteEditor.tsx
import { useLayoutEffect as useLayoutEffect10 } from "react";

// tgui-bridge/editor/color.ts
var MIN_OPACITY = GRAFFITI_ALPHA_FLOOR / GRAFFITI_ALPHA_CEILING;
var byte = (value) => Math.round(value).toString(16).padStart(2, "0");
function isSameColor(one, other) {
  return one.padEnd(9, "f").toLowerCase() === other.padEnd(9, "f").toLowerCase();
}
function toColor({ hue, saturation, value, opacity }) {
  const channel = (offset) => {
    const sector = (offset + hue / 60) % 6;
    return byte(255 * value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  const alpha = Math.round(GRAFFITI_ALPHA_CEILING * Math.max(opacity, MIN_OPACITY));
  return `#${[5, 3, 1].map(channel).join("")}${alpha < GRAFFITI_ALPHA_CEILING ? byte(alpha) : ""}`;
}
function toHsva(color, greyHue = 0) {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) => Number.parseInt(color.padEnd(9, "f").slice(at, at + 2), 16));
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sector = most === red ? (green - blue) / range + 6 : most === green ? (blue - red) / range + 2 : (red - green) / range + 4;
  return {
    hue: range ? sector % 6 * 60 : greyHue,
    saturation: most && range / most,
    value: most / 255,
    opacity: Math.min(1, alpha / GRAFFITI_ALPHA_CEILING)
  };
}
function readHex(text) {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}` : null;
}

// tgui-bridge/editor/signal.ts
import { useSyncExternalStore } from "react";

class Signal {
  count = 0;
  listeners = new Set;
  listen = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
  version = () => this.count;
  emit() {
    this.count += 1;
    for (const listener of this.listeners)
      listener();
  }
}
function useSignal(signal) {
  return useSyncExternalStore(signal.listen, signal.version);
}

// tgui-bridge/editor/BrushColor.ts
class BrushColor {
  client;
  changed = new Signal;
  color = "#000000";
  reported = null;
  unanswered = [];
  hasUnsentMix = false;
  constructor(client) {
    this.client = client;
  }
  mix(color) {
    this.hasUnsentMix = true;
    this.show(color);
  }
  commit() {
    if (this.hasUnsentMix)
      this.choose(this.color, "addColor");
    this.hasUnsentMix = false;
  }
  choose(color, action = "selectColor", params = { color }) {
    if (!this.client.send(action, params))
      return;
    if (this.unanswered.length > 0 || !isSameColor(color, this.reported ?? "")) {
      this.unanswered.push(color);
    }
    this.hasUnsentMix = false;
    this.show(color);
  }
  report(color) {
    if (isSameColor(color, this.reported ?? ""))
      return;
    this.reported = color;
    const answered = this.unanswered.findIndex((sent) => isSameColor(sent, color));
    this.unanswered.splice(0, answered + 1);
    if (answered >= 0)
      return;
    this.hasUnsentMix = false;
    this.show(color);
  }
  leaveToServer() {
    this.reported = null;
  }
  show(color) {
    this.color = color;
    this.changed.emit();
  }
}

// tgui-bridge/editor/pixels.ts
var buffers = new WeakMap;
function bufferOf(canvas, { width, height }) {
  const kept = buffers.get(canvas);
  if (kept?.image.width === width && kept.image.height === height)
    return kept;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context)
    return;
  Object.assign(canvas, { width, height });
  const buffer = { context, image: context.createImageData(width, height) };
  buffers.set(canvas, buffer);
  return buffer;
}
function putPixels(canvas, size, fill2) {
  const buffer = bufferOf(canvas, size);
  if (!buffer)
    return null;
  fill2?.(buffer.image.data);
  buffer.context.putImageData(buffer.image, 0, 0);
  return buffer.context;
}
function putChangedPixels(canvas, size, fill2) {
  const buffer = bufferOf(canvas, size);
  if (!buffer)
    return;
  fill2(buffer.image.data);
  const pixels = new Int32Array(buffer.image.data.buffer);
  buffer.shown ??= new Int32Array(pixels.length);
  const { shown } = buffer;
  let same2 = 0;
  while (same2 < pixels.length && pixels[same2] === shown[same2])
    same2++;
  if (same2 === pixels.length)
    return;
  shown.set(pixels);
  buffer.context.putImageData(buffer.image, 0, 0);
}

// tgui-bridge/editor/LayerRenderer.ts
class LayerRenderer {
  client;
  tools;
  layers = new Map;
  constructor(client, tools) {
    this.client = client;
    this.tools = tools;
    client.changed.listen(() => this.draw());
    tools.moved.listen(() => this.draw(tools.gesture?.layer));
  }
  draw(only) {
    const { gesture } = this.tools;
    const { state } = this.client;
    this.client.read((workspace) => {
      for (const { id } of state.layers) {
        const canvas = this.layers.get(id);
        if (!canvas || only && id !== only)
          continue;
        const stroke = gesture?.kind === "stroke" && gesture.layer === id ? gesture.stroke : undefined;
        putChangedPixels(canvas, state, (into) => workspace.layerRgba(id, { into, stroke }));
      }
    });
  }
}

// tgui-bridge/editor/ToolController.ts
var MAX_STROKE_POINTS = 2000;
var clipboard = null;
var isSame = (one, other) => one[0] === other[0] && one[1] === other[1];
function contains({ rect: [left, top, right, bottom], mask }, [x, y]) {
  return x >= left && x <= right && y >= top && y <= bottom && mask?.[y - top][x - left] !== "0";
}

class ToolController {
  editor;
  settings = DEFAULT_SETTINGS;
  gesture = null;
  settingsChanged = new Signal;
  moved = new Signal;
  copied = new Signal;
  pasted = new Signal;
  lastPoint = null;
  constructor(editor) {
    this.editor = editor;
  }
  set(change) {
    if (change.tool && change.tool !== this.settings.tool && !this.commit())
      return;
    this.settings = { ...this.settings, ...change };
    this.settingsChanged.emit();
  }
  press(point, { secondary, shift, alt } = {}) {
    this.cancel();
    const { editor } = this;
    const { tool } = this.settings;
    if (!secondary)
      editor.onPixelPressed?.(point);
    if (!secondary && (alt || tool === "eyedropper"))
      editor.pickColor(point);
    else if (tool === "select")
      this.startSelecting(point, secondary);
    else if (!secondary)
      this.startPainting(point, shift);
    if (!this.gesture)
      editor.onIdle?.();
    this.moved.emit();
  }
  startSelecting(point, subtracts) {
    const { client, layer } = this.editor;
    const grabs = client.selection && contains(client.selection, point);
    const kind = subtracts ? "subtract" : grabs ? "drag" : "select";
    this.gesture = { kind, layer: layer.id, from: point, to: point };
  }
  startPainting(point, joinsLastStroke) {
    const { client, brush, layer } = this.editor;
    const { tool, size, filled, mirrorX, mirrorY } = this.settings;
    const shape = filled && TOOLS[tool].filledShape || TOOLS[tool].shape;
    const color = tool === "eraser" ? null : brush.color;
    if (shape) {
      const start = joinsLastStroke && shape === "freehand" && this.lastPoint || point;
      const stroke = { points: [start, point], color, size, mirrorX, mirrorY, shape };
      this.gesture = { kind: "stroke", layer: layer.id, stroke };
    } else {
      client.edit((workspace) => workspace.fill(layer.id, point, brush.color));
    }
    this.editor.onPaint(point, color === null);
  }
  move(samples) {
    const { gesture, editor } = this;
    const point = samples.at(-1);
    if (!gesture || !point)
      return;
    if (gesture.kind !== "subtract")
      for (const sample of samples)
        editor.onPixelPressed?.(sample);
    if (gesture.kind === "stroke") {
      const { points, shape, color } = gesture.stroke;
      const last = () => points[points.length - 1];
      if (samples.every((sample) => isSame(sample, last())))
        return;
      if (shape !== "freehand")
        points[1] = point;
      else
        for (const sample of samples)
          if (!isSame(sample, last()))
            points.push(sample);
      if (points.length > MAX_STROKE_POINTS) {
        const stroke = { ...gesture.stroke, points: points.splice(0, points.length, point) };
        editor.client.edit((workspace) => workspace.draw(gesture.layer, stroke));
      }
      editor.onPaint(point, color === null);
    } else {
      if (isSame(point, gesture.to))
        return;
      gesture.to = point;
      const [x, y] = gesture.from;
      if (gesture.kind === "drag")
        editor.client.edit((workspace) => workspace.drag([point[0] - x, point[1] - y]));
    }
    this.moved.emit();
  }
  command(change) {
    const succeeded = this.editor.client.edit(change);
    this.editor.onIdle?.();
    return succeeded;
  }
  release() {
    const { gesture } = this;
    if (!gesture)
      return;
    this.gesture = null;
    if (gesture.kind === "stroke")
      this.lastPoint = gesture.stroke.points.at(-1) ?? null;
    this.command((workspace) => {
      if (gesture.kind === "stroke")
        return workspace.draw(gesture.layer, gesture.stroke);
      const { kind, layer, from, to } = gesture;
      if (kind === "drag")
        return workspace.release();
      if (kind === "subtract")
        return workspace.subtract(from, to);
      return isSame(from, to) && workspace.selection ? workspace.deselect() : workspace.select(layer, from, to);
    });
  }
  cancel() {
    const { gesture } = this;
    if (gesture?.kind === "drag") {
      this.move([gesture.from]);
      this.release();
    } else if (gesture) {
      this.gesture = null;
      this.moved.emit();
    }
  }
  commit() {
    this.release();
    return !this.editor.client.selection || this.command((workspace) => workspace.deselect());
  }
  discard() {
    this.gesture = null;
    this.command((workspace) => workspace.cancelSelection());
  }
  turn(turn) {
    this.release();
    this.command((workspace) => workspace.turn(turn));
  }
  copy(allLayers = this.settings.copyAll) {
    this.editor.client.edit((workspace) => {
      const clip = workspace.copy(allLayers);
      this.toClipboard(clip, "Copied");
      if (clip && allLayers)
        this.editor.onCopyAll?.(clip);
    });
  }
  amendCopy(part, whole) {
    if (clipboard === part)
      clipboard = whole;
    return clipboard === whole;
  }
  cut() {
    this.release();
    this.command((workspace) => this.toClipboard(workspace.cut().clip, "Cut"));
  }
  toClipboard(clip, confirmation) {
    if (!clip)
      return;
    clipboard = clip;
    this.copied.emit();
    this.editor.client.notify(confirmation, "good");
  }
  paste(clip = clipboard) {
    if (!clip)
      return false;
    this.release();
    this.set({ tool: "select" });
    const placed = this.editor.positionPaste?.(clip) ?? clip;
    const isPasted = this.command((workspace) => workspace.paste(this.editor.layer.id, placed));
    if (!isPasted)
      return false;
    this.pasted.emit();
    this.editor.client.notify("Pasted", "good");
    return true;
  }
}

// tgui-bridge/editor/WorkspaceClient.ts
var REFUSAL_REASONS = {
  too_many_colors: ": there is no room for another colour",
  not_allowed: ": it is not allowed here",
  loses_paint: ": it would lose paint"
};
function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

class WorkspaceClient {
  workspace;
  act;
  changed = new Signal;
  state;
  selection = null;
  isReady = false;
  isClosing = false;
  waiting = 0;
  pending = 0;
  notice = { revision: 0, text: null };
  timer;
  isOpen = true;
  constructor(workspace, act) {
    this.workspace = workspace;
    this.act = act;
    this.state = workspace.state;
  }
  edit(change) {
    return !this.isClosing && this.apply(change);
  }
  apply(change) {
    const succeeded = this.read((workspace) => [change(workspace)]) !== undefined;
    this.flush();
    return succeeded;
  }
  send(action, params) {
    return this.edit((workspace) => workspace.send(action, params));
  }
  read(reader) {
    try {
      return this.isOpen ? reader(this.workspace) : undefined;
    } catch (error) {
      this.notice = { revision: this.notice.revision + 1, text: sentence(error), tone: "bad" };
      return;
    }
  }
  receive(data) {
    this.apply((workspace) => {
      const { resync, refused } = workspace.receive(data);
      this.isReady ||= !resync;
      const code = refused.find((one) => one !== "no_change");
      if (code)
        throw new Error(`the server took back an edit${REFUSAL_REASONS[code] ?? ""}`);
    });
  }
  notify(text, tone) {
    this.notice = { revision: this.notice.revision + 1, text, tone };
    this.changed.emit();
  }
  flush(closing = false) {
    clearTimeout(this.timer);
    this.read((workspace) => {
      const now = performance.now();
      const { acts, waiting, unconfirmed, nextAt } = workspace.flush(now, { closing });
      if (nextAt !== null)
        this.timer = setTimeout(() => this.flush(), Math.ceil(nextAt - now));
      this.waiting = waiting;
      this.pending = waiting + unconfirmed;
      this.state = workspace.state;
      this.selection = workspace.selection;
      for (const [action, params] of acts)
        this.act(action, params);
    });
    if (this.isOpen)
      this.changed.emit();
  }
  dispose() {
    clearTimeout(this.timer);
    this.read((workspace) => workspace.free());
    this.isOpen = false;
  }
}

// tgui-bridge/editor/EditorController.ts
var SOUND_INTERVAL_MS = 1000;
var FETCHING = "Fetching the picture…";

class EditorController {
  sendToGame;
  client;
  brush;
  tools = new ToolController(this);
  layerRenderer;
  serverAcknowledges = false;
  selectedId;
  newLayerIds = new Set;
  lastSoundAt = Number.NEGATIVE_INFINITY;
  constructor(sendToGame, patches) {
    this.sendToGame = sendToGame;
    this.client = new WorkspaceClient(new Workspace(null, { patches }), sendToGame);
    this.brush = new BrushColor(this.client);
    this.layerRenderer = new LayerRenderer(this.client, this.tools);
  }
  onPaint(point, erasing) {
    const now = performance.now();
    if (now - this.lastSoundAt < SOUND_INTERVAL_MS)
      return;
    this.lastSoundAt = now;
    this.requestSound(point, erasing);
  }
  get layer() {
    const { layers } = this.client.state;
    return layers.find(({ id }) => id === this.selectedId) ?? layers[0];
  }
  receive(data) {
    const { client } = this;
    const before = client.state.layers;
    client.receive(data);
    if (this.newLayerIds.size > 0)
      this.followLayerIds(before);
    const color = data.editorPatch?.brush ?? data.editorData?.serverSelectedColor;
    if (color)
      this.brush.report(color);
    if (data.focusLayer && !this.newLayerIds.delete(data.focusLayer))
      this.selectLayer(data.focusLayer);
    this.serverAcknowledges = Boolean(data.editorPatch);
    const isClosing = Boolean(data.editorPatch?.ending);
    if (isClosing === client.isClosing)
      return;
    if (isClosing) {
      this.tools.commit();
      client.send("sentAll");
    }
    client.isClosing = isClosing;
    client.flush(isClosing);
  }
  followLayerIds(before) {
    const { layers } = this.client.state;
    if (layers.length !== before.length)
      return;
    const serverId = (id) => this.newLayerIds.has(id) && layers[before.findIndex((layer) => layer.id === id)]?.id || id;
    const { gesture } = this.tools;
    if (gesture)
      gesture.layer = serverId(gesture.layer);
    this.selectedId &&= serverId(this.selectedId);
    this.newLayerIds = new Set([...this.newLayerIds].map(serverId));
    this.client.changed.emit();
  }
  get blockedReason() {
    if (this.client.isClosing)
      return "Closing…";
    return this.client.isReady ? undefined : FETCHING;
  }
  sendEverything() {
    this.tools.commit();
    this.brush.commit();
    this.client.flush(true);
  }
  dispose() {
    this.client.flush(true);
    this.client.dispose();
  }
  commitAndSend(action, params) {
    this.brush.commit();
    return this.tools.commit() && this.client.send(action, params);
  }
  selectLayer(id) {
    if (id === this.layer.id || !this.tools.commit())
      return;
    this.selectedId = id;
    this.client.changed.emit();
  }
  addLayer(action, params) {
    const before = this.client.state.layers.map(({ id }) => id);
    this.commitAndSend(action, params);
    const layer = this.client.state.layers.find(({ id }) => !before.includes(id));
    if (!layer)
      return;
    this.newLayerIds.add(layer.id);
    this.selectLayer(layer.id);
  }
  removeLayer(action) {
    const { layers } = this.client.state;
    const at = layers.indexOf(this.layer);
    const neighbour = layers[at - 1] ?? layers[at + 1];
    if (this.commitAndSend(action, { id: this.layer.id }))
      this.selectLayer(neighbour.id);
  }
  stepHistory(command) {
    this.tools.discard();
    if (this.client.state[command])
      this.client.send("spriteEditorCommand", { command, count: 1 });
  }
}

// tgui-bridge/editor/pixelRows.ts
function rowsWhere({ width, height }, isIn) {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0;x < width; x++)
      row += isIn(x, y) ? "1" : "0";
    return row;
  });
}
function opaqueRows(size, rgba) {
  return rowsWhere(size, (x, y) => rgba?.[(y * size.width + x) * 4 + 3]);
}
function boxAround(rows) {
  const used = rows.filter((row) => row.includes("1"));
  if (used.length === 0)
    return null;
  return [
    Math.min(...used.map((row) => row.indexOf("1"))),
    rows.indexOf(used[0]),
    Math.max(...used.map((row) => row.lastIndexOf("1"))),
    rows.lastIndexOf(used[used.length - 1])
  ];
}
function staysInMiddleHalf(rows) {
  const [left, , right] = boxAround(rows) ?? [MIDDLE_HALF_START, 0, 0];
  return rows[0]?.length === WIDE_CANVAS && left >= MIDDLE_HALF_START && right < MIDDLE_HALF_END;
}
function keptRows(size, mask) {
  return rowsWhere(size, (x, y) => {
    const digit = mask?.[Math.max(0, y + mask.length - size.height)]?.[x >> 2] ?? "f";
    return Number.parseInt(digit, 16) & 8 >> (x & 3);
  });
}

// tgui-bridge/body/BodyController.ts
var MAX_REQUEST = 1e9;
var corners = new WeakMap;
function corner({ origin, height }) {
  return origin && height ? [origin[0], -origin[1] - height] : undefined;
}

class BodyController extends EditorController {
  zone = null;
  cursor = null;
  cursorMoved = new Signal;
  data = {};
  sentZone = null;
  sentHat = null;
  isPastePreviewed = false;
  lastRequest = 0;
  pendingCopy = null;
  receive(data) {
    if (!this.client.isReady)
      this.sentHat = data.tryOn ?? null;
    if (!this.zone || data.focusRevision !== this.data.focusRevision) {
      this.zone = this.sentZone = data.selectedZone ?? null;
    }
    this.data = data;
    super.receive({ ...data, graffiti: undefined });
  }
  setView(dir) {
    this.commitAndSend("setView", { dir });
  }
  zoneAt([x, y]) {
    const { regions, regionZones } = this.data;
    return regionZones?.[Number(regions?.[this.client.state.view]?.[y]?.[x]) - 1];
  }
  regionRows(zone) {
    return rowsWhere(this.client.state, (x, y) => this.zoneAt([x, y]) === zone);
  }
  selectZone(zone) {
    if (!zone || zone === this.zone || this.data.lockedRegions?.[zone])
      return;
    this.zone = zone;
    this.client.changed.emit();
  }
  syncZone() {
    const { zone } = this;
    if (zone === this.sentZone)
      return;
    this.sentZone = zone;
    this.client.send("selectRegion", { zone });
  }
  sendForActiveArea(action, params = {}) {
    const { zone, layer } = this;
    if (!this.tools.commit())
      return false;
    if (zone && zone !== this.data.selectedZone)
      this.sentZone = null;
    this.syncZone();
    const area = zone ? { zone } : layer.attachment && { layer: layer.id };
    return this.client.send(action, { ...params, ...area });
  }
  moveCursor(at) {
    if (String(at) === String(this.cursor))
      return;
    this.cursor = at;
    this.cursorMoved.emit();
  }
  tryOnHat(hat) {
    if (hat === this.sentHat)
      return;
    this.sentHat = hat;
    this.client.send("setTryOn", { hat });
  }
  underHat(attachment, hat) {
    if (!hat)
      return "shown";
    if (!attachment)
      return "trimmed";
    return this.client.read((workspace) => workspace.underHat(attachment, hat.strict)) ?? "shown";
  }
  receiveBaseCopy(base) {
    const { client } = this;
    const copy = this.pendingCopy;
    if (!copy || base?.request !== this.lastRequest)
      return;
    this.pendingCopy = null;
    const copied = "error" in base ? null : base;
    const whole = copied && client.read((workspace) => workspace.withBase(copy, copied));
    const from = copied && corner(copied);
    if (whole && from)
      corners.set(whole, from);
    if (!whole)
      client.notify("Only the paint was copied: the base could not be read.", "bad");
    else if (this.tools.amendCopy(copy, whole))
      client.notify("Copied, with the base under it.");
  }
  onCopyAll(clip) {
    if (!this.data.baseCopyInfo)
      return;
    this.pendingCopy = clip;
    const last = Math.max(this.lastRequest, this.data.baseCopyResult?.request ?? 0);
    this.lastRequest = last % MAX_REQUEST + 1;
    const { rect, mask } = clip;
    const params = { request: this.lastRequest, dir: this.client.state.view, rect };
    this.client.send("copyBaseLayer", mask ? { ...params, mask } : params);
    this.client.notify("Copying the base…");
  }
  positionPaste(clip) {
    const from = corners.get(clip);
    const to = corner(this.data.baseCopyInfo ?? {});
    if (!from || !to)
      return clip;
    const [x, y] = [from[0] - to[0], from[1] - to[1]];
    const [left, top, right, bottom] = clip.rect;
    return { ...clip, rect: [left + x, top + y, right + x, bottom + y] };
  }
  onPixelPressed(point) {
    this.selectZone(this.zoneAt(point));
  }
  onIdle() {
    if (!this.data.regions)
      return;
    this.syncZone();
    const floats = Boolean(this.client.selection?.floating);
    if (floats || this.isPastePreviewed)
      this.client.edit((workspace) => workspace.previewSelection());
    this.isPastePreviewed = floats;
  }
  pickColor(point) {
    const { guide } = this.tools.settings;
    const params = { dir: this.client.state.view, x: point[0], y: point[1] };
    const color = this.client.read((workspace) => workspace.colorAt(point));
    if (color)
      this.brush.choose(color, "sampleGuide", params);
    else if (guide && this.client.send("sampleGuide", params))
      this.brush.leaveToServer();
  }
  requestSound([x, y], erasing) {
    if (this.data.context !== "salon")
      return;
    this.client.send("drawing", { dir: this.client.state.view, x, y, erasing });
  }
}

// tgui-bridge/body/BodyLayout.tsx
import { useEffect as useEffect10, useState as useState18 } from "react";

// tgui-bridge/editor/shortcuts.ts
import { useEffect as useEffect2 } from "react";
import { clamp } from "tgui-core/math";
var NO_REPEAT = ["Ctrl+S", "Delete"];
function useShortcuts(shortcuts) {
  useEffect2(() => {
    const press = (event) => {
      const isTaken = event.defaultPrevented && event.key !== "Escape";
      const name = shortcutOf(event);
      if (isTaken || !name)
        return;
      if (isTyping(event)) {
        if (name !== "Ctrl+S" || !shortcuts[name])
          return;
        event.target.blur();
      }
      const isPressing = event.target instanceof HTMLButtonElement && event.key === "Enter";
      const run = !isPressing && shortcuts[name];
      if (!run)
        return;
      if (event.repeat && NO_REPEAT.includes(name) || run() !== false)
        event.preventDefault();
    };
    document.body.addEventListener("keydown", press);
    return () => document.body.removeEventListener("keydown", press);
  });
}
function toolShortcuts({ tools, client }) {
  const flags = client.state.tools;
  const resize = (step) => () => tools.set({ size: clamp(tools.settings.size + step, 1, MAX_BRUSH) });
  const toolKeys = toolsFor(flags).map((tool) => [TOOLS[tool].key, () => tools.set({ tool })]);
  const selecting = tools.settings.tool === "select";
  return {
    ...Object.fromEntries(toolKeys),
    "-": resize(-1),
    "=": resize(1),
    "+": resize(1),
    Escape: () => tools.discard(),
    "Ctrl+V": Boolean(flags & TOOL_FLAG.select) && (() => tools.paste()),
    ...selecting && {
      "Ctrl+C": () => tools.copy(),
      "Ctrl+Shift+C": () => tools.copy(true),
      "Ctrl+X": () => tools.cut(),
      R: () => tools.turn("clockwise"),
      "Shift+R": () => tools.turn("counterClockwise"),
      "Shift+H": () => tools.turn("mirror"),
      Enter: () => tools.commit()
    }
  };
}
function historyShortcuts(controller) {
  const redo = () => controller.stepHistory("redo");
  return { "Ctrl+Z": () => controller.stepHistory("undo"), "Ctrl+Y": redo, "Ctrl+Shift+Z": redo };
}

// tgui-bridge/editor/ToolButton.tsx
import { jsx as jsx18 } from "react/jsx-runtime";
function buttonProps({ hint, keys, showKeys, danger, ...props }) {
  return {
    className: danger ? "PaintButton PaintButton--danger" : "PaintButton",
    tooltip: keys ? `${hint ?? props.label} (${keys})` : hint,
    "data-key": showKeys ? keys?.replace("Shift+", "⇧") : undefined,
    ...props
  };
}
var ToolButton = (props) => /* @__PURE__ */ jsx18(Button, {
  ...buttonProps(props),
  children: props.label
});
var IconButton = (props) => /* @__PURE__ */ jsx18(Button, {
  ...buttonProps(props)
});

// tgui-bridge/editor/Toolbar.tsx
import { jsx as jsx19, jsxs as jsxs12 } from "react/jsx-runtime";
function Group({ label, children }) {
  return /* @__PURE__ */ jsx19("fieldset", {
    className: "PaintEditor__group",
    "aria-label": label,
    children
  });
}
function toggle(tools, name) {
  const pressed = tools.settings[name];
  return { pressed, onClick: () => tools.set({ [name]: !pressed }) };
}
function ToolButtons({ controller: { client, tools } }) {
  return /* @__PURE__ */ jsx19(Group, {
    label: "Tools",
    children: toolsFor(client.state.tools).map((tool) => /* @__PURE__ */ jsx19(IconButton, {
      label: TOOLS[tool].label,
      icon: TOOLS[tool].icon,
      keys: TOOLS[tool].key,
      showKeys: true,
      pressed: tools.settings.tool === tool,
      onClick: () => tools.set({ tool })
    }, tool))
  });
}
function HistoryButtons({ controller }) {
  const step = (command, label) => {
    const edit = controller.client.state[command];
    const hint = edit ? `${label}: ${edit}` : undefined;
    return { label, hint, disabled: !edit, onClick: () => controller.stepHistory(command) };
  };
  return /* @__PURE__ */ jsxs12(Group, {
    label: "History",
    children: [
      /* @__PURE__ */ jsx19(IconButton, {
        icon: "reply",
        keys: "Ctrl+Z",
        ...step("undo", "Undo")
      }),
      /* @__PURE__ */ jsx19(IconButton, {
        icon: "share",
        keys: "Ctrl+Y",
        ...step("redo", "Redo")
      })
    ]
  });
}

// tgui-bridge/editor/ToolOptions.tsx
import { jsx as jsx20, jsxs as jsxs13, Fragment as Fragment3 } from "react/jsx-runtime";
function ToolOptions({ children, ...props }) {
  const { tool } = props.controller.tools.settings;
  return /* @__PURE__ */ jsxs13("div", {
    className: "PaintEditor__row PaintEditor__panel PaintEditor__options",
    children: [
      /* @__PURE__ */ jsx20("b", {
        children: TOOLS[tool].label
      }),
      hasBrush(tool) && /* @__PURE__ */ jsx20(BrushOptions, {
        ...props
      }),
      tool === "select" && /* @__PURE__ */ jsx20(SelectionOptions, {
        ...props
      }),
      children
    ]
  });
}
function BrushOptions({ controller: { tools } }) {
  const { tool, size } = tools.settings;
  return /* @__PURE__ */ jsxs13(Group, {
    label: "Brush",
    children: [
      /* @__PURE__ */ jsxs13("label", {
        className: "PaintEditor__row Graffiti-quiet PaintEditor__size",
        children: [
          "Size",
          /* @__PURE__ */ jsx20("input", {
            type: "range",
            "aria-label": "Brush size",
            min: 1,
            max: MAX_BRUSH,
            value: size,
            onChange: (event) => tools.set({ size: Number(event.target.value) })
          }),
          /* @__PURE__ */ jsx20("b", {
            children: size
          })
        ]
      }),
      /* @__PURE__ */ jsx20("span", {
        className: "Graffiti-quiet PaintEditor__caption",
        children: "Mirror"
      }),
      /* @__PURE__ */ jsx20(IconButton, {
        label: "Mirror left to right",
        icon: "left-right",
        ...toggle(tools, "mirrorX")
      }),
      /* @__PURE__ */ jsx20(IconButton, {
        label: "Mirror top to bottom",
        icon: "up-down",
        ...toggle(tools, "mirrorY")
      }),
      TOOLS[tool].filledShape && /* @__PURE__ */ jsx20(ToolButton, {
        label: "Filled",
        icon: "square",
        ...toggle(tools, "filled")
      })
    ]
  });
}
function blurAfterClick({ type, currentTarget }) {
  if (type === "click" && currentTarget instanceof HTMLElement)
    currentTarget.blur();
}
function SelectionOptions({ controller: { client, tools }, canCopyBase }) {
  const { selection } = client;
  const canCopyAll = client.state.layers.length > 1 || canCopyBase;
  const turns = [
    ["counterClockwise", "Turn counter-clockwise", "arrow-rotate-left", "Shift+R"],
    ["clockwise", "Turn clockwise", "arrow-rotate-right", "R"],
    ["mirror", "Mirror selection", "left-right", "Shift+H"]
  ];
  return /* @__PURE__ */ jsxs13(Group, {
    label: "Selection",
    children: [
      turns.map(([turn, label, icon, keys]) => /* @__PURE__ */ jsx20(IconButton, {
        ...{ label, icon, keys },
        showKeys: true,
        disabled: !selection,
        onClick: (event) => {
          tools.turn(turn);
          blurAfterClick(event);
        }
      }, turn)),
      canCopyAll && /* @__PURE__ */ jsx20(IconButton, {
        label: "Copy all",
        hint: "Copy every layer, not just this one",
        icon: "layer-group",
        pressed: tools.settings.copyAll,
        onClick: (event) => {
          tools.set({ copyAll: !tools.settings.copyAll });
          blurAfterClick(event);
        }
      }),
      Boolean(selection?.floating) && /* @__PURE__ */ jsxs13(Fragment3, {
        children: [
          /* @__PURE__ */ jsx20(ToolButton, {
            label: "Place",
            icon: "check",
            keys: "Enter",
            color: "good",
            onClick: () => tools.commit()
          }),
          /* @__PURE__ */ jsx20(ToolButton, {
            label: "Cancel",
            icon: "xmark",
            keys: "Esc",
            color: "bad",
            onClick: () => tools.discard()
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Appendages.tsx
import { Icon as Icon7 } from "tgui-core/components";

// tgui-bridge/editor/CommitInput.tsx
import { useState as useState6 } from "react";
import { classes as classes7 } from "tgui-core/react";
import { jsx as jsx21 } from "react/jsx-runtime";
function CommitInput({ label, value, limit = Infinity, monospace, onCommit }) {
  const [draft, setDraft] = useState6(null);
  const commit = () => {
    setDraft(null);
    if (draft !== null && draft !== value)
      onCommit(draft);
  };
  return /* @__PURE__ */ jsx21(TextInput, {
    ...{ label, limit },
    className: classes7(["Input", monospace && "Input--monospace"]),
    placeholder: undefined,
    value: draft ?? value,
    onChange: setDraft,
    onBlur: commit,
    onEnter: commit,
    onEscape: () => setDraft(null)
  });
}

// tgui-bridge/editor/LayerTabs.tsx
import { Icon as Icon6 } from "tgui-core/components";
import { jsx as jsx22, jsxs as jsxs14, Fragment as Fragment4 } from "react/jsx-runtime";
function LayerTabs({ controller, describe: describe2, add, children }) {
  const { layers, painted } = controller.client.state;
  const tabs = layers.map((layer) => {
    const { name, glows, mark } = describe2(layer);
    const marks = (glows || mark) && /* @__PURE__ */ jsxs14(Fragment4, {
      children: [
        mark,
        " ",
        glows && /* @__PURE__ */ jsx22(Icon6, {
          name: "lightbulb",
          color: "average"
        })
      ]
    });
    const icon = painted.includes(layer.id) ? "circle" : "circle-o";
    return { id: layer.id, label: name, icon, marks };
  });
  const select2 = (id) => controller.selectLayer(id);
  return /* @__PURE__ */ jsxs14("div", {
    className: "PaintEditor__row PaintLayers",
    children: [
      /* @__PURE__ */ jsx22(Tabs, {
        label: "Layers",
        tabs,
        selected: controller.layer.id,
        onSelect: select2
      }),
      add && /* @__PURE__ */ jsx22(ToolButton, {
        ...add,
        icon: "plus",
        color: "transparent"
      }),
      children
    ]
  });
}

// tgui-bridge/body/data.ts
function isMarkings(data) {
  return Boolean(data.regions ?? data.regionEmissive);
}
function customSpriteEditorSize(data) {
  const isWide = data.regions?.[2]?.[0]?.length === WIDE_CANVAS;
  return { width: isWide ? 1400 : 1100, height: isMarkings(data) ? 920 : 960 };
}

// tgui-bridge/body/activeArea.ts
function hairLayer(data, { id, attachment }) {
  const info = attachment ? data.appendages?.find((one) => one.id === id) : data;
  const label = attachment?.name ?? (data.appendages ? "Base hair" : undefined);
  return { label, edited: info?.edited, emissive: info?.emissive };
}
function activeArea({ controller: { zone, layer }, data }) {
  if (isMarkings(data)) {
    return {
      label: zone ? data.regionLabels?.[zone] ?? zone : undefined,
      lock: zone ? data.lockedRegions?.[zone] : "No region can be worked on.",
      edited: data.edited,
      emissive: data.regionEmissive?.[zone ?? ""]
    };
  }
  return { ...hairLayer(data, layer), lock: undefined };
}

// tgui-bridge/body/Images.tsx
import { useId, useState as useState7 } from "react";
import { classes as classes8 } from "tgui-core/react";

// tgui-bridge/editor/svgPaths.ts
function boxPath([left, top, right, bottom]) {
  return `M${left} ${top}H${right + 1}V${bottom + 1}H${left}Z`;
}
function spanning([x0, y0], [x1, y1]) {
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}
function edgePath(rows, [left, top]) {
  let path = "";
  rows.forEach((row, y) => {
    for (const { index, 0: run } of row.matchAll(/1+/g)) {
      path += `M${left + index} ${top + y}v1m${run.length} 0v-1`;
      for (let x = index;x < index + run.length; x++) {
        if (rows[y - 1]?.[x] !== "1")
          path += `M${left + x} ${top + y}h1`;
        if (rows[y + 1]?.[x] !== "1")
          path += `M${left + x} ${top + y + 1}h1`;
      }
    }
  });
  return path;
}
function areaPath(rows, mark) {
  const runs = (row, y) => [...row.matchAll(mark === "0" ? /0+/g : /1+/g)].map(({ index, 0: run }) => boxPath([index, y, index + run.length - 1, y]));
  return rows.flatMap(runs).join("");
}
function gridPath(width, height, step) {
  let path = "";
  for (let x = step;x < width; x += step)
    path += `M${x} 0V${height}`;
  for (let y = step;y < height; y += step)
    path += `M0 ${y}H${width}`;
  return path;
}
var MIDDLE = GRAFFITI_WIDTH / 2;
var brushOutlines = new Map;
function brushOutline(size) {
  let path = brushOutlines.get(size);
  if (path === undefined) {
    const blank = new Workspace;
    const rgba = blank.layerRgba("l1", {
      stroke: { points: [[MIDDLE, MIDDLE]], color: "#000000", size }
    });
    blank.free();
    path = edgePath(opaqueRows({ width: GRAFFITI_WIDTH, height: GRAFFITI_WIDTH }, rgba), [-MIDDLE, -MIDDLE]);
    brushOutlines.set(size, path);
  }
  return path;
}

// tgui-bridge/body/Images.tsx
import { jsx as jsx23, jsxs as jsxs15 } from "react/jsx-runtime";
var percent = (part, whole) => `${100 * part / whole}%`;
function Backdrop({ src, width }) {
  if (!src)
    return null;
  const style = { backgroundImage: `url("${src}")`, backgroundSize: percent(GRAFFITI_WIDTH, width) };
  return /* @__PURE__ */ jsx23("div", {
    className: "BodyBackdrop Graffiti-cover",
    style
  });
}
function BottomAlignedImage({ src, size, className }) {
  const [width, setWidth] = useState7(size.width);
  if (!src)
    return null;
  return /* @__PURE__ */ jsx23("div", {
    className: classes8(["BodyBottomAligned", className]),
    children: /* @__PURE__ */ jsx23("img", {
      src,
      alt: "",
      style: { width: percent(width, size.width) },
      onLoad: ({ currentTarget }) => setWidth(currentTarget.naturalWidth)
    })
  });
}
function CroppedIcon({ src }) {
  if (!src)
    return null;
  const crop = ({ currentTarget: image }) => {
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    const context = putPixels(document.createElement("canvas"), size);
    context?.drawImage(image, 0, 0);
    const box = boxAround(opaqueRows(size, context?.getImageData(0, 0, size.width, size.height).data));
    if (!box)
      return;
    const [left, top, right, bottom] = box;
    image.style.setProperty("object-view-box", `rect(${top}px ${right + 1}px ${bottom + 1}px ${left}px)`);
  };
  return /* @__PURE__ */ jsx23("img", {
    className: "BodyChip",
    src,
    alt: "",
    onLoad: crop
  });
}
function Clipped({ rows, className, children }) {
  const id = useId();
  return /* @__PURE__ */ jsxs15("div", {
    className,
    style: rows && { clipPath: `url("#${id}")` },
    children: [
      rows && /* @__PURE__ */ jsx23("svg", {
        className: "BodyDefinitions",
        "aria-hidden": "true",
        children: /* @__PURE__ */ jsx23("clipPath", {
          id,
          clipPathUnits: "objectBoundingBox",
          children: /* @__PURE__ */ jsx23("path", {
            transform: `scale(${1 / rows[0].length} ${1 / rows.length})`,
            d: areaPath(rows, "1")
          })
        })
      }),
      children
    ]
  });
}

// tgui-bridge/body/Appendages.tsx
import { jsx as jsx24, jsxs as jsxs16, Fragment as Fragment5 } from "react/jsx-runtime";
var ZONES = [
  [HAIR_ZONES.Crown, "Crown", "a topknot or a crest"],
  [HAIR_ZONES.Forehead, "Forehead", "a fringe"],
  [HAIR_ZONES.Left, "Left side", "a bunch by the character's left ear"],
  [HAIR_ZONES.Right, "Right side", "a bunch by the character's right ear"],
  [HAIR_ZONES.BackOfHead, "Back of the head", "a ponytail or a bun"],
  [HAIR_ZONES.DownFront, "Down the front", "locks that fall over the chest"],
  [HAIR_ZONES.DownBack, "Down the back", "hair that falls past the shoulders"]
];
function TabMark({ zone, outer }) {
  return /* @__PURE__ */ jsxs16(Fragment5, {
    children: [
      /* @__PURE__ */ jsx24("span", {
        className: "BodyZone",
        children: ZONES.find(([bit]) => bit === zone)?.[1]
      }),
      Boolean(outer) && /* @__PURE__ */ jsx24(Icon7, {
        name: "hat-cowboy",
        className: "BodyOver"
      })
    ]
  });
}
var KINDS = [
  [0, "Under hats", "Drawn with the hair. A hat that covers where it attaches trims it"],
  [1, "Over hats", "Drawn above headwear. A hat that covers where it attaches hides it"]
];
var hasRoom = ({ controller, data }) => controller.client.state.layers.length <= (data.maxAppendages ?? 0);
function AppendageTabs({ controller, data }) {
  const { layers, view } = controller.client.state;
  const describe2 = (layer) => {
    const { label = "", emissive } = hairLayer(data, layer);
    const mark = layer.attachment && /* @__PURE__ */ jsx24(TabMark, {
      ...layer.attachment
    });
    return { name: label, glows: Boolean(emissive?.[view]), mark };
  };
  return /* @__PURE__ */ jsx24(LayerTabs, {
    controller,
    describe: describe2,
    add: hasRoom({ controller, data }) && {
      label: "Add appendage",
      hint: "A layer for a ponytail, a fringe or anything else that hats treat on its own",
      onClick: () => controller.addLayer("addAppendage")
    },
    children: /* @__PURE__ */ jsxs16("span", {
      className: "Graffiti-quiet PaintEditor__end text-nowrap",
      children: [
        layers.length - 1,
        " / ",
        data.maxAppendages
      ]
    })
  });
}
var HAT_EFFECTS = {
  shown: "does not cover where it attaches, so all of it shows.",
  trimmed: "covers where it attaches, so the hatched paint is trimmed.",
  hidden: "covers where it attaches, so none of it is drawn."
};
function AppendagePanel({ controller, data, hat }) {
  const { client, layer } = controller;
  const { id, attachment } = layer;
  if (!attachment)
    return null;
  const hats = Object.values(data.tryOnHats ?? {});
  const hatsCovering = (zone) => hats.filter((one) => controller.underHat({ ...attachment, zone }, one) !== "shown");
  return /* @__PURE__ */ jsxs16("fieldset", {
    className: "PaintEditor__panel BodyAppendage",
    "aria-label": "Appendage",
    children: [
      /* @__PURE__ */ jsxs16("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx24(CommitInput, {
            label: "Appendage name",
            value: attachment.name,
            limit: data.maxAppendageName,
            onCommit: (name) => client.send("renameAppendage", { id, name })
          }, id),
          /* @__PURE__ */ jsx24(Group, {
            label: "Kind",
            children: KINDS.map(([outer, label, hint]) => /* @__PURE__ */ jsx24(ToolButton, {
              ...{ label, hint },
              pressed: outer === attachment.outer,
              onClick: () => outer !== attachment.outer && client.send("setAppendageKind", { id, outer })
            }, label))
          }),
          /* @__PURE__ */ jsx24("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsx24(ToolButton, {
            label: "Copy to over-hat layer",
            hint: "For a piece that goes under hats in some views, and over them in others",
            icon: "clone",
            disabled: Boolean(attachment.outer) || !hasRoom({ controller, data }),
            onClick: () => controller.addLayer("copyToOverHat", { id })
          }),
          /* @__PURE__ */ jsx24(IconButton, {
            label: "Remove appendage",
            icon: "trash",
            danger: true,
            onClick: () => controller.removeLayer("removeAppendage")
          })
        ]
      }),
      /* @__PURE__ */ jsx24("fieldset", {
        className: "BodyAppendage__zones",
        "aria-label": "Attaches at",
        children: ZONES.map(([zone, label, example]) => {
          const over = hatsCovering(zone);
          const names = over.map((one) => one.label.toLowerCase()).join(", ");
          return /* @__PURE__ */ jsxs16(Button, {
            label,
            tooltip: `For ${example}. ${names ? `Covered by: ${names}` : "No hat covers it"}`,
            pressed: zone === attachment.zone,
            onClick: () => zone !== attachment.zone && client.send("setAppendageZone", { id, zone }),
            children: [
              label,
              /* @__PURE__ */ jsx24("span", {
                className: "PaintEditor__group BodyAppendage__hats",
                children: over.length > 0 ? over.map((one) => /* @__PURE__ */ jsx24(CroppedIcon, {
                  src: one.views?.[2]
                }, one.label)) : "no hat"
              })
            ]
          }, zone);
        })
      }),
      /* @__PURE__ */ jsx24("span", {
        className: "Graffiti-quiet",
        children: hat ? `The ${hat.label.toLowerCase()} ${HAT_EFFECTS[controller.underHat(attachment, hat)]}` : "Choose where it attaches, then try on a hat to see what becomes of it."
      })
    ]
  });
}

// tgui-bridge/body/BaseHair.tsx
import { useState as useState12 } from "react";
import { Section as Section2 } from "tgui-core/components";

// tgui-bridge/body/Chooser.tsx
import { Fragment as Fragment6, useEffect as useEffect3, useRef as useRef5, useState as useState8 } from "react";
import { jsx as jsx25, jsxs as jsxs17 } from "react/jsx-runtime";
var MAX_SEARCH_LENGTH = 100;
var SHORT_LIST = 14;
function Chooser({ title, sections, current, buttons, onClose }) {
  const [search, setSearch] = useState8("");
  const list = useRef5(null);
  useEffect3(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const matches = ({ name }) => name.toLowerCase().includes(search.trim().toLowerCase());
  const all = sections.flatMap(({ choices }) => choices);
  const first = all.find((choice) => matches(choice) && !choice.refusal);
  const button = ({ name, image, hint, refusal }) => /* @__PURE__ */ jsxs17("button", {
    type: "button",
    className: "Graffiti-link BodyChooser__choice",
    title: hint,
    "aria-label": name,
    "aria-description": refusal ?? hint,
    "aria-pressed": name === current,
    "aria-disabled": Boolean(refusal),
    onClick: () => refusal || onClose(name),
    children: [
      image,
      name,
      refusal && /* @__PURE__ */ jsx25("small", {
        children: refusal
      })
    ]
  }, name);
  return /* @__PURE__ */ jsxs17(Dialog, {
    title,
    className: "BodyChooser",
    onClose: () => onClose(),
    children: [
      /* @__PURE__ */ jsxs17("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx25(TextInput, {
            label: "Search",
            value: search,
            limit: MAX_SEARCH_LENGTH,
            onChange: setSearch,
            onEnter: () => search && first && onClose(first.name)
          }),
          buttons,
          /* @__PURE__ */ jsx25(Button, {
            onClick: () => onClose(),
            children: "Cancel"
          })
        ]
      }),
      /* @__PURE__ */ jsxs17("div", {
        className: "BodyChooser__list",
        ref: list,
        "data-long": all.length > SHORT_LIST,
        children: [
          sections.map(({ heading, choices }, at) => {
            const found = choices.filter(matches);
            return /* @__PURE__ */ jsxs17(Fragment6, {
              children: [
                heading && found.length > 0 && /* @__PURE__ */ jsx25("div", {
                  className: "BodyChooser__heading",
                  children: `${heading} (${found.length})`
                }),
                found.map(button)
              ]
            }, at);
          }),
          !all.some(matches) && /* @__PURE__ */ jsx25(Empty, {
            icon: "magnifying-glass",
            title: "Nothing has that name"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/ChooserIcons.tsx
import { useEffect as useEffect4, useId as useId2, useRef as useRef6, useState as useState9 } from "react";

// tgui-bridge/body/spriteCell.ts
var last;
var scratch;
async function decode(url) {
  const image = Object.assign(new Image, { src: url });
  await image.decode();
  return createImageBitmap(image);
}
async function isBlankCell(element) {
  const { backgroundImage, backgroundPositionX, backgroundPositionY } = getComputedStyle(element);
  const url = /^url\("(.+)"\)$/.exec(backgroundImage)?.[1];
  if (!url)
    return false;
  if (last?.url !== url)
    last = { url, sheet: decode(url) };
  try {
    const sheet = await last.sheet;
    scratch ??= new OffscreenCanvas(GRAFFITI_WIDTH, GRAFFITI_WIDTH).getContext("2d", { willReadFrequently: true });
    if (!scratch)
      return false;
    const [x, y] = [backgroundPositionX, backgroundPositionY].map(Number.parseFloat);
    scratch.clearRect(0, 0, GRAFFITI_WIDTH, GRAFFITI_WIDTH);
    scratch.drawImage(sheet, x, y);
    return scratch.getImageData(0, 0, GRAFFITI_WIDTH, GRAFFITI_WIDTH).data.every((byte2) => byte2 === 0);
  } catch {
    scratch = undefined;
    return false;
  }
}

// tgui-bridge/body/ChooserIcons.tsx
import { jsx as jsx26, jsxs as jsxs18 } from "react/jsx-runtime";
var MIN_SCALE = 2;
var MARGIN = 2;
function zoomTo(box) {
  const [left, top, right, bottom] = box ?? [0, 0, GRAFFITI_WIDTH - 1, GRAFFITI_WIDTH - 1];
  const side = Math.max(right - left, bottom - top) + 1 + 2 * MARGIN;
  const scale = Math.max(MIN_SCALE, Math.floor(MIN_SCALE * GRAFFITI_WIDTH / side));
  const shift = (from, to) => scale > MIN_SCALE ? (GRAFFITI_WIDTH - 1 - from - to) / 2 : 0;
  return `scale(${scale}) translate(${shift(left, right)}px, ${shift(top, bottom)}px)`;
}
function HairIcon({ icon }) {
  return /* @__PURE__ */ jsx26("span", {
    className: "BodySample",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsx26("span", {
      className: `preferences32x32 ${icon}`,
      style: { transform: zoomTo(null) }
    })
  });
}
function Tint({ id, color }) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  return /* @__PURE__ */ jsx26("svg", {
    className: "BodyDefinitions",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsx26("filter", {
      id,
      colorInterpolationFilters: "sRGB",
      children: /* @__PURE__ */ jsx26("feColorMatrix", {
        values: `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`
      })
    })
  });
}
function MarkingIcon({ icon, zoom, species, color }) {
  const id = useId2();
  const marking = useRef6(null);
  const [blankIcon, setBlankIcon] = useState9();
  useEffect4(() => {
    if (marking.current)
      isBlankCell(marking.current).then((is) => is && setBlankIcon(icon));
  }, [icon]);
  const transform = zoomTo(zoom);
  return /* @__PURE__ */ jsxs18("span", {
    className: "BodySample",
    children: [
      species && /* @__PURE__ */ jsx26("span", {
        className: `species_body32x32 ${species}-south`,
        style: { transform }
      }),
      color && /* @__PURE__ */ jsx26(Tint, {
        id,
        color
      }),
      /* @__PURE__ */ jsx26("span", {
        ref: marking,
        className: `preferences32x32 ${icon}`,
        style: { transform, filter: color && `url("#${id}")` }
      }),
      blankIcon === icon && /* @__PURE__ */ jsx26("small", {
        children: "Back only"
      })
    ]
  });
}

// tgui-bridge/body/ColorPanel.tsx
import { Section } from "tgui-core/components";

// tgui-bridge/editor/Swatches.tsx
import { useEffect as useEffect6, useRef as useRef9, useState as useState10 } from "react";

// tgui-bridge/editor/usePointer.ts
import { useRef as useRef7 } from "react";
function usePointer({ down, drag, up, cancel, hover }) {
  const held = useRef7(null);
  const measure = (event) => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return ({ clientX, clientY }) => [
      (clientX - left) / width,
      (clientY - top) / height
    ];
  };
  const lose = (event) => {
    if (held.current !== event.pointerId)
      return;
    held.current = null;
    cancel();
  };
  return {
    onPointerDown(event) {
      event.preventDefault();
      const isBusy = held.current !== null && held.current !== event.pointerId;
      if (isBusy || event.button !== 0 && event.button !== 2)
        return;
      held.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.focus({ preventScroll: true });
      const at = measure(event)(event);
      hover?.(at);
      down(at, event);
    },
    onPointerMove(event) {
      const toRelative = measure(event);
      if (held.current === event.pointerId) {
        const earlier = event.nativeEvent.getCoalescedEvents?.() ?? [];
        drag([...earlier, event].map(toRelative));
      } else if (held.current !== null)
        return;
      hover?.(toRelative(event));
    },
    onPointerUp(event) {
      if (held.current !== event.pointerId)
        return;
      held.current = null;
      up(measure(event)(event));
    },
    onPointerCancel: lose,
    onLostPointerCapture: lose,
    onPointerLeave: () => hover?.(null),
    onContextMenu: (event) => event.preventDefault()
  };
}
var ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1]
};

// tgui-bridge/editor/useWheel.ts
import { useEffect as useEffect5, useRef as useRef8 } from "react";
var NOTCH = 40;
function useWheel(onStep) {
  const target = useRef8(null);
  const scrolled = useRef8(0);
  useEffect5(() => {
    const element = target.current;
    const turn = (event) => {
      event.preventDefault();
      scrolled.current += event.deltaY;
      if (Math.abs(scrolled.current) < NOTCH)
        return;
      onStep(scrolled.current > 0 ? 1 : -1);
      scrolled.current = 0;
    };
    element?.addEventListener("wheel", turn, { passive: false });
    return () => element?.removeEventListener("wheel", turn);
  });
  return target;
}

// tgui-bridge/editor/Swatches.tsx
import { jsx as jsx27, jsxs as jsxs19, Fragment as Fragment7 } from "react/jsx-runtime";
var has = (colors, color) => colors.some((one) => isSameColor(one, color));
var paintOf = ({ custom, blended }, saved) => blended?.[custom.indexOf(saved)] ?? saved;
function chooseCustom(brush, colors, saved) {
  brush.choose(paintOf(colors, saved), "selectCustomColor", { color: saved });
}
function cycleColor(brush, colors, step) {
  const { palette, custom, blended = custom, only } = colors;
  const usable = [...new Set([...palette, ...blended])].filter((one) => !only || has(only, one));
  const at = usable.findIndex((color) => isSameColor(color, brush.color));
  const next = cycle(usable, at, step);
  if (!next)
    return;
  if (has(palette, next))
    brush.choose(next);
  else
    chooseCustom(brush, colors, custom[blended.indexOf(next)]);
}
var COLUMNS = 12;
function moveFocus2(event) {
  const step = ARROWS[event.key];
  const swatches = [...event.currentTarget.querySelectorAll(".PaintSwatch")];
  const at = swatches.indexOf(event.target);
  if (!step || at < 0)
    return;
  event.preventDefault();
  swatches[at + step[0] + step[1] * COLUMNS]?.focus();
}
function Swatches({ controller: { brush, client }, colors }) {
  const { defaults, palette, custom, maxCustom, only } = colors;
  useSignal(brush.changed);
  const wheel = useWheel((step) => cycleColor(brush, colors, step));
  const [menu, setMenu] = useState10(null);
  const hovered = useRef9(null);
  const hasRoom2 = custom.length < maxCustom;
  const hasUnusable = only && custom.some((color) => !has(only, paintOf(colors, color)));
  useShortcuts({
    "[": () => cycleColor(brush, colors, -1),
    "]": () => cycleColor(brush, colors, 1),
    Delete: () => {
      const color = hovered.current;
      if (color && custom.includes(color))
        client.send("removePaletteColor", { color });
    }
  });
  const before = useRef9(colors);
  useEffect6(() => {
    const { custom: old, blended = old } = before.current;
    const at = blended.indexOf(brush.color);
    before.current = colors;
    if (at >= 0 && custom.length === old.length && custom[at] !== old[at])
      chooseCustom(brush, colors, custom[at]);
  });
  const whyNotSaved = (color) => {
    if (has(custom, color.slice(0, 7)))
      return "Custom has this colour already";
    if (!hasRoom2)
      return "Custom is full. Remove one of its colours first";
    return only && !has(only, color) ? "There is no room to paint this colour" : undefined;
  };
  const group = (kind, list, note) => {
    const paints = kind === "Custom" && colors.blended || list;
    const chosen = paints.findIndex((color) => isSameColor(color, brush.color));
    return /* @__PURE__ */ jsxs19("fieldset", {
      className: "PaintSwatches__group",
      "aria-label": `${kind} colours`,
      onKeyDown: moveFocus2,
      children: [
        /* @__PURE__ */ jsxs19("div", {
          className: "PaintEditor__row PaintSwatches__title",
          children: [
            /* @__PURE__ */ jsx27("b", {
              children: kind
            }),
            /* @__PURE__ */ jsx27("span", {
              className: "Graffiti-quiet PaintEditor__end",
              children: note
            })
          ]
        }),
        list.map((color, at) => {
          const paint = paints[at];
          const isUsable = !only || has(only, paint);
          const hover = (to) => () => {
            if (kind === "Custom")
              hovered.current = to;
          };
          return /* @__PURE__ */ jsxs19("div", {
            className: "PaintSwatches__cell",
            children: [
              /* @__PURE__ */ jsx27("button", {
                type: "button",
                className: "PaintSwatch PaintEditor__paint",
                "aria-label": color,
                "aria-pressed": isSameColor(paint, brush.color),
                "aria-disabled": !isUsable,
                tabIndex: at === Math.max(0, chosen) ? 0 : -1,
                style: { color: shownColor(paint) },
                onClick: () => {
                  if (!isUsable)
                    return;
                  if (kind === "Custom")
                    chooseCustom(brush, colors, color);
                  else
                    brush.choose(color);
                },
                onContextMenu: (event) => {
                  event.preventDefault();
                  setMenu({ kind, color });
                },
                onPointerEnter: hover(color),
                onPointerLeave: hover(null),
                onFocus: hover(color),
                onBlur: hover(null)
              }),
              menu?.kind === kind && menu.color === color && /* @__PURE__ */ jsx27(Menu, {
                isCustom: kind === "Custom",
                whyNotSaved: whyNotSaved(color),
                leftwards: at % COLUMNS >= COLUMNS / 2,
                onClose: (action) => {
                  setMenu(null);
                  if (action)
                    client.send(action, { color });
                }
              })
            ]
          }, color);
        }),
        kind === "Custom" && hasRoom2 && /* @__PURE__ */ jsx27(IconButton, {
          label: "Add custom colour",
          icon: "plus",
          onClick: () => client.send("addPaletteColor")
        }),
        kind === "Palette" && list.length === 0 && /* @__PURE__ */ jsx27("span", {
          className: "Graffiti-quiet PaintSwatches__title",
          children: "Colours you paint or mix collect here."
        })
      ]
    });
  };
  return /* @__PURE__ */ jsxs19("div", {
    className: "PaintSwatches",
    ref: wheel,
    children: [
      defaults.length > 0 && group("Default", defaults, "Right-click to save one"),
      group("Palette", palette, "Wheel, [ and ] step through"),
      group("Custom", custom, `${hasUnusable ? "No room for the faded ones · " : ""}${custom.length} / ${maxCustom}`)
    ]
  });
}
function Menu({ isCustom, whyNotSaved, leftwards, onClose }) {
  const menu = useRef9(null);
  useEffect6(() => menu.current?.focus(), []);
  const close = (action) => {
    menu.current?.parentElement?.querySelector(".PaintSwatch")?.focus();
    onClose(action);
  };
  return /* @__PURE__ */ jsx27("div", {
    className: "PaintSwatches__menu",
    ref: menu,
    role: "dialog",
    "aria-label": "Swatch",
    tabIndex: -1,
    style: leftwards ? { right: "100%" } : { left: "100%" },
    onBlur: ({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onClose(),
    onKeyDown: (event) => {
      if (event.key !== "Escape")
        return;
      event.stopPropagation();
      close();
    },
    children: isCustom ? /* @__PURE__ */ jsxs19(Fragment7, {
      children: [
        /* @__PURE__ */ jsx27(ToolButton, {
          label: "Edit",
          icon: "pen",
          onClick: () => close("editPaletteColor")
        }),
        /* @__PURE__ */ jsx27(ToolButton, {
          label: "Remove",
          icon: "trash",
          onClick: () => close("removePaletteColor")
        })
      ]
    }) : /* @__PURE__ */ jsx27(ToolButton, {
      label: "Save to Custom",
      icon: "bookmark",
      hint: whyNotSaved,
      disabled: Boolean(whyNotSaved),
      onClick: () => close("savePaletteColor")
    })
  });
}

// tgui-bridge/body/ColorPanel.tsx
import { jsx as jsx28, jsxs as jsxs20 } from "react/jsx-runtime";
function colorsOf({ controller: { client }, data }) {
  const { displayTint } = data;
  const custom = data.customPalette ?? [];
  return {
    defaults: [],
    palette: client.state.palette,
    custom,
    blended: displayTint ? client.read((workspace) => custom.map((color) => workspace.tinted(color, displayTint))) : undefined,
    maxCustom: data.maxCustomColors,
    only: data.availableColors
  };
}
function ColorButton({ color, tooltip, ...props }) {
  return /* @__PURE__ */ jsx28(Button, {
    className: "PaintButton BodyColor",
    tooltip: tooltip ?? props.label,
    ...props,
    children: /* @__PURE__ */ jsx28("span", {
      className: "PaintEditor__paint",
      style: { color }
    })
  });
}
function BrushSwatch({ controller: { brush } }) {
  useSignal(brush.changed);
  return /* @__PURE__ */ jsxs20("span", {
    className: "PaintEditor__row PaintEditor__count Graffiti-quiet BodyColor",
    children: [
      "Brush ",
      brush.color,
      /* @__PURE__ */ jsx28("span", {
        className: "PaintEditor__paint",
        style: { color: brush.color }
      })
    ]
  });
}
function ColorPanel({ controller, data, colors }) {
  const { client } = controller;
  const ownMode = isMarkings(data) ? "mutant" : "hair";
  const blend = (mode) => ({
    checked: data.colorMode === mode,
    tooltip: "Multiplies your Custom colours. Paint that is already there keeps its own",
    onChange: (isOn) => client.send("setColorMode", { mode: isOn ? mode : "literal" })
  });
  return /* @__PURE__ */ jsxs20(Section, {
    title: "Colours",
    buttons: /* @__PURE__ */ jsx28(BrushSwatch, {
      controller
    }),
    children: [
      /* @__PURE__ */ jsx28(Swatches, {
        controller,
        colors
      }),
      /* @__PURE__ */ jsxs20("fieldset", {
        className: "BodyBlend",
        "aria-label": "Blending",
        children: [
          /* @__PURE__ */ jsx28(Checkbox, {
            ...blend(ownMode),
            children: `Blend with ${ownMode} colour`
          }),
          /* @__PURE__ */ jsx28(Checkbox, {
            ...blend("tint"),
            children: "Blend with colour"
          }),
          /* @__PURE__ */ jsx28(ColorButton, {
            label: "Blend colour",
            color: data.customTint,
            onClick: () => client.send("pickTint")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Stepper.tsx
import { useState as useState11 } from "react";
import { Icon as Icon8 } from "tgui-core/components";
import { jsx as jsx29, jsxs as jsxs21 } from "react/jsx-runtime";
var CONFIRM_TIMEOUT_MS = 3000;
function Stepper({ label, noun, name, names, disabled, onStep, onOpen }) {
  const [sent, setSent] = useState11();
  if (sent !== undefined && sent === name)
    setSent(undefined);
  useTimeout(sent, CONFIRM_TIMEOUT_MS, () => setSent(undefined));
  const shown = sent ?? name ?? "";
  const at = names.indexOf(shown);
  const arrow = (step) => {
    const next = cycle(names, at, step);
    return {
      disabled: disabled || next === undefined || next === shown,
      onClick: () => next !== undefined && onStep(next) && setSent(next)
    };
  };
  return /* @__PURE__ */ jsxs21("span", {
    className: "PaintEditor__group BodyStepper",
    children: [
      /* @__PURE__ */ jsx29(IconButton, {
        label: `Previous ${noun}`,
        icon: "chevron-left",
        ...arrow(-1)
      }),
      /* @__PURE__ */ jsxs21(Button, {
        className: "PaintButton BodyName",
        "aria-haspopup": "dialog",
        ...{ label, disabled },
        onClick: () => {
          setSent(undefined);
          onOpen();
        },
        children: [
          /* @__PURE__ */ jsx29("span", {
            className: "Graffiti-label",
            children: shown
          }),
          /* @__PURE__ */ jsx29(Icon8, {
            name: "chevron-down"
          })
        ]
      }),
      /* @__PURE__ */ jsx29(IconButton, {
        label: `Next ${noun}`,
        icon: "chevron-right",
        ...arrow(1)
      })
    ]
  });
}

// tgui-bridge/body/BaseHair.tsx
import { jsx as jsx30, jsxs as jsxs22 } from "react/jsx-runtime";
function BaseHair({ controller, data }) {
  const [isChoosing, setChoosing] = useState12(false);
  const { hairStyle, hairStyles = [], hairStyleIcons } = data;
  const disabled = !data.canChangeHair;
  const wear = (style) => controller.commitAndSend("setHairStyle", { style });
  const choice = (name) => {
    const icon = hairStyleIcons?.[name];
    return { name, image: icon && /* @__PURE__ */ jsx30(HairIcon, {
      icon
    }) };
  };
  return /* @__PURE__ */ jsxs22(Section2, {
    title: data.appendages ? "Base hair" : "Base facial hair",
    children: [
      /* @__PURE__ */ jsxs22("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx30(Stepper, {
            label: "Hairstyle",
            noun: "hairstyle",
            name: hairStyle,
            names: hairStyles,
            disabled,
            onStep: wear,
            onOpen: () => setChoosing(true)
          }),
          /* @__PURE__ */ jsx30(ColorButton, {
            label: "Hair colour",
            tooltip: "Hair colour. Paint in the hair's own shades changes with it",
            color: data.hairColor,
            disabled,
            onClick: () => controller.commitAndSend("pickHairColor")
          })
        ]
      }),
      isChoosing && /* @__PURE__ */ jsx30(Chooser, {
        title: "Choose a hairstyle",
        sections: [{ choices: hairStyles.map(choice) }],
        current: hairStyle,
        onClose: (style) => {
          setChoosing(false);
          if (style && style !== hairStyle)
            wear(style);
        }
      })
    ]
  });
}

// tgui-bridge/body/BaseMarkings.tsx
import { useMemo, useState as useState13 } from "react";
import { Section as Section3 } from "tgui-core/components";

// tgui-bridge/body/markingSheets.ts
import { useEffect as useEffect7, useRef as useRef10 } from "react";
var RETRY_MS = 3000;
function useMarkingSheets({ controller, data }, needed) {
  const { markingSheets: held, markingSheetsKey: key } = data;
  const have = held?.key;
  const askedFor = useRef10(null);
  useEffect7(() => {
    if (!key || have === key)
      return;
    const ask = () => controller.sendToGame("markingSheets", { have });
    if (askedFor.current !== key)
      ask();
    askedFor.current = key;
    if (!needed)
      return;
    const timer = setInterval(ask, RETRY_MS);
    return () => clearInterval(timer);
  }, [controller, key, have, needed]);
  return held && have === key ? held : undefined;
}
var MUTANT_COLOR_MODES = ["follows_primary", "follows_secondary", "follows_tertiary"];
var ORDINALS = ["first", "second", "third"];
function startingColor({ info, fur, defaults }, name) {
  const mode = info[name]?.color_mode ?? "";
  const at = MUTANT_COLOR_MODES.indexOf(mode);
  if (at >= 0)
    return { color: fur[at], source: `Starts in the ${ORDINALS[at]} mutant colour` };
  const source = mode === "locked" ? "Its colour is fixed" : "Starts in a colour of its own";
  return { color: defaults[name], source };
}
function isRecommended({ info, species }, name) {
  const ids = info[name]?.recommended_species;
  return !ids || ids.split(",").includes(species);
}
function findConflicts(offered, worn, sheets) {
  const grouped = (names) => names.map((name) => ({ name, group: sheets?.info[name]?.exclusion_group || null }));
  const places = call(() => markingClashes(grouped(offered), grouped(worn)));
  const pairs = offered.map((name, at) => [name, worn[places[at]]]);
  return new Map(pairs.filter(([, conflict]) => conflict !== undefined));
}

// tgui-bridge/body/MarkingChooser.tsx
import { jsx as jsx31 } from "react/jsx-runtime";
function frontBox({ regions, regionZones }, zone) {
  const rows = regions?.[2] ?? [];
  const mark = String((regionZones?.indexOf(zone) ?? -1) + 1);
  const left = ((rows[0]?.length ?? GRAFFITI_WIDTH) - GRAFFITI_WIDTH) / 2;
  return boxAround(rowsWhere({ width: GRAFFITI_WIDTH, height: GRAFFITI_WIDTH }, (x, y) => rows[y]?.[left + x] === mark));
}
function MarkingChooser({ data, zone, sheets, conflicts, onRemove, ...props }) {
  const zoom = frontBox(data, zone);
  const choice = (name) => {
    const icon = data.regionMarkingIcons?.[zone]?.[name];
    const start = sheets && startingColor(sheets, name);
    const conflict = conflicts.get(name);
    return {
      name,
      image: icon && /* @__PURE__ */ jsx31(MarkingIcon, {
        ...{ icon, zoom },
        species: sheets?.speciesIcon,
        color: start?.color
      }),
      hint: start?.source,
      refusal: conflict && (conflict === name ? "Already on" : `Not with ${conflict}`)
    };
  };
  const offered = data.regionMarkingChoices?.[zone] ?? [];
  const isOwn = (name) => !sheets || isRecommended(sheets, name);
  const own = offered.filter(isOwn);
  const foreign = offered.filter((name) => !isOwn(name));
  return /* @__PURE__ */ jsx31(Chooser, {
    title: "Choose a marking",
    sections: [
      {
        heading: foreign.length > 0 ? `For ${sheets?.speciesName}` : undefined,
        choices: own.map(choice)
      },
      { heading: "Meant for other species", choices: foreign.map(choice) }
    ],
    buttons: props.current && /* @__PURE__ */ jsx31(Button, {
      icon: "trash",
      onClick: onRemove,
      children: "Take it off"
    }),
    ...props
  });
}

// tgui-bridge/body/BaseMarkings.tsx
import { jsx as jsx32, jsxs as jsxs23 } from "react/jsx-runtime";
function BaseMarkings({ controller, data }) {
  const { zone } = controller;
  const rows = zone && data.regionMarkings?.[zone];
  return rows && /* @__PURE__ */ jsx32(Panel, {
    controller,
    data,
    zone,
    rows
  }, zone);
}
function Panel({ controller, data, zone, rows }) {
  const [choosing, setChoosing] = useState13(null);
  const sheets = useMarkingSheets({ controller, data }, choosing !== null);
  const offered = data.regionMarkingChoices?.[zone];
  const conflicts = useMemo(() => {
    const worn = rows.map(({ name }) => name);
    const at = (place) => findConflicts(offered ?? [], worn.toSpliced(place, 1), sheets);
    return Array.from({ length: rows.length + 1 }, (_, place) => at(place));
  }, [offered, rows, sheets]);
  const free = (place) => offered?.filter((name) => !conflicts[place].has(name)) ?? [];
  const { label, lock } = activeArea({ controller, data });
  const disabled = Boolean(lock);
  const isFull = rows.length >= (data.maxBaseMarkings ?? 0) || free(rows.length).length === 0;
  const current = choosing === null ? undefined : rows[choosing];
  const swap = (index, name) => controller.sendForActiveArea("setBaseMarking", { index, name });
  const remove = (index) => controller.sendForActiveArea("removeBaseMarking", { index });
  return /* @__PURE__ */ jsxs23(Section3, {
    title: `${label} base markings`,
    buttons: /* @__PURE__ */ jsx32(IconButton, {
      label: "Add base marking",
      icon: "plus",
      color: "good",
      disabled: disabled || isFull,
      onClick: () => setChoosing(rows.length)
    }),
    children: [
      /* @__PURE__ */ jsxs23("div", {
        className: "BodyMarkings",
        children: [
          rows.map(({ index, name, color, locked }, place) => /* @__PURE__ */ jsxs23("fieldset", {
            className: "PaintEditor__row",
            "aria-label": `Marking ${index}`,
            children: [
              /* @__PURE__ */ jsx32(Stepper, {
                label: `Change ${name}`,
                noun: "marking",
                ...{ name, disabled },
                names: free(place),
                onStep: (next) => swap(index, next),
                onOpen: () => setChoosing(place)
              }),
              /* @__PURE__ */ jsx32(ColorButton, {
                label: `Colour of ${name}`,
                tooltip: locked ? `The colour of ${name} is fixed` : undefined,
                color,
                disabled: disabled || Boolean(locked),
                onClick: () => controller.sendForActiveArea("pickBaseMarkingColor", { index })
              }),
              /* @__PURE__ */ jsx32(IconButton, {
                label: `Remove ${name}`,
                icon: "trash",
                danger: true,
                disabled,
                onClick: () => remove(index)
              })
            ]
          }, index)),
          rows.length === 0 && /* @__PURE__ */ jsx32("span", {
            className: "Graffiti-quiet",
            children: "None. The game's own markings go under your drawing."
          })
        ]
      }),
      choosing !== null && /* @__PURE__ */ jsx32(MarkingChooser, {
        ...{ data, zone, sheets },
        conflicts: conflicts[Math.min(choosing, rows.length)],
        current: current?.name,
        onRemove: () => {
          setChoosing(null);
          if (current)
            remove(current.index);
        },
        onClose: (name) => {
          setChoosing(null);
          if (!name || name === current?.name)
            return;
          if (current)
            swap(current.index, name);
          else
            controller.sendForActiveArea("addBaseMarking", { name });
        }
      })
    ]
  });
}

// tgui-bridge/body/BodyCanvas.tsx
import { useMemo as useMemo2 } from "react";

// tgui-bridge/editor/EditorCanvas.tsx
import { useLayoutEffect as useLayoutEffect5, useRef as useRef12 } from "react";
import { clamp as clamp2 } from "tgui-core/math";

// tgui-bridge/editor/usePixelFit.ts
import { useLayoutEffect as useLayoutEffect4, useRef as useRef11, useState as useState14 } from "react";
function usePixelFit(width, height) {
  const container = useRef11(null);
  const [widthFraction, setWidthFraction] = useState14(1);
  useLayoutEffect4(() => {
    const element = container.current;
    if (!element)
      return;
    const fit = () => {
      const box = element.getBoundingClientRect();
      const [across, down] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
      const zoom = Math.floor(Math.min(across / width, down / height));
      if (zoom > 0)
        setWidthFraction(zoom * width / across);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [width, height]);
  return [container, widthFraction];
}

// tgui-bridge/editor/EditorCanvas.tsx
import { jsx as jsx33, jsxs as jsxs24 } from "react/jsx-runtime";
function selectionPath({ rect, mask }) {
  return mask ? edgePath(mask, [rect[0], rect[1]]) : boxPath(rect);
}
function EditorCanvas(props) {
  const { controller, colors, mask, blocked = controller.blockedReason } = props;
  const { tools, client } = controller;
  const { width, height } = client.state;
  const { tool, size, mirrorX, mirrorY, grid } = tools.settings;
  const [start, end] = props.columns ?? [0, width];
  const span = end - start;
  const [container, widthFraction] = usePixelFit(span, height);
  const canvas = useWheel((step) => cycleColor(controller.brush, colors, step));
  const brush = useRef12(null);
  const marquee = useRef12(null);
  const readout = useRef12(null);
  const cursor = useRef12([width >> 1, height >> 1]);
  useLayoutEffect5(() => {
    const showMarquee = () => {
      const { gesture } = tools;
      const isBox = gesture?.kind === "select" || gesture?.kind === "subtract";
      marquee.current?.setAttribute("d", isBox ? boxPath(spanning(gesture.from, gesture.to)) : "");
    };
    showMarquee();
    return tools.moved.listen(showMarquee);
  });
  useLayoutEffect5(() => tools.pasted.listen(() => canvas.current?.focus()), [tools, canvas]);
  const showCursor = (point) => {
    if (point)
      cursor.current = point;
    const [x, y] = cursor.current;
    const isOn = point && x >= 0 && y >= 0 && x < width && y < height;
    brush.current?.setAttribute("transform", `translate(${x} ${y})`);
    brush.current?.setAttribute("visibility", point ? "visible" : "hidden");
    if (readout.current)
      readout.current.textContent = isOn ? `${x}, ${y}` : "";
    props.onCursor?.(point);
  };
  const toPixel = ([x, y]) => [
    start + Math.floor(x * span),
    Math.floor(y * height)
  ];
  const pointer = usePointer({
    down(at, { button, shiftKey, altKey }) {
      if (!blocked)
        tools.press(toPixel(at), { secondary: button === 2, shift: shiftKey, alt: altKey });
    },
    drag: (samples) => tools.move(samples.map(toPixel)),
    up(at) {
      tools.move([toPixel(at)]);
      tools.release();
    },
    cancel: () => tools.cancel(),
    hover: (at) => showCursor(at && toPixel(at))
  });
  const onKeyDown = (event) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== " ")
      return;
    event.preventDefault();
    const [[x, y], [dx, dy]] = [cursor.current, step ?? [0, 0]];
    showCursor([clamp2(x + dx, start, end - 1), clamp2(y + dy, 0, height - 1)]);
    if (step)
      tools.move([cursor.current]);
    else if (!event.repeat && !blocked && !tools.gesture) {
      tools.press(cursor.current, { secondary: event.ctrlKey, shift: event.shiftKey });
    }
  };
  const outline = brushOutline(hasBrush(tool) ? size : 1);
  const selected = client.selection ? selectionPath(client.selection) : "";
  return /* @__PURE__ */ jsxs24("div", {
    className: "PaintStage",
    children: [
      /* @__PURE__ */ jsx33("div", {
        className: "PaintStage__area",
        ref: container,
        children: /* @__PURE__ */ jsxs24("div", {
          className: "PaintStage__canvas Graffiti-cover",
          ref: canvas,
          role: "application",
          "aria-label": "Canvas",
          "aria-description": "The arrow keys move the brush, and Space presses it.",
          "aria-disabled": Boolean(blocked),
          "data-left": start || undefined,
          tabIndex: 0,
          style: {
            width: `${widthFraction * 100}%`,
            aspectRatio: `${span} / ${height}`,
            backgroundSize: `${400 / span}% ${400 / height}%`
          },
          onKeyDown,
          onKeyUp: (event) => event.key === " " && tools.release(),
          onBlur: () => {
            tools.release();
            showCursor(null);
          },
          ...pointer,
          children: [
            /* @__PURE__ */ jsxs24("div", {
              className: "PaintStage__layers",
              style: { left: `${-100 * start / span}%`, width: `${100 * width / span}%` },
              children: [
                props.children,
                /* @__PURE__ */ jsxs24("svg", {
                  viewBox: `0 0 ${width} ${height}`,
                  preserveAspectRatio: "none",
                  "aria-hidden": "true",
                  children: [
                    mask && /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__shade",
                      d: areaPath(mask, "0")
                    }),
                    grid && /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__grid",
                      d: gridPath(width, height, 1)
                    }),
                    (grid || props.tiled) && /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__tiles",
                      d: gridPath(width, height, grid ? GRAFFITI_WIDTH / 4 : GRAFFITI_WIDTH)
                    }),
                    hasBrush(tool) && /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__axis",
                      d: `${mirrorX ? `M${width / 2} 0V${height}` : ""}${mirrorY ? `M0 ${height / 2}H${width}` : ""}`
                    }),
                    /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__under",
                      d: selected
                    }),
                    /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__ants",
                      d: selected
                    }),
                    /* @__PURE__ */ jsx33("path", {
                      className: "PaintStage__marquee",
                      ref: marquee
                    }),
                    /* @__PURE__ */ jsxs24("g", {
                      ref: brush,
                      visibility: "hidden",
                      children: [
                        /* @__PURE__ */ jsx33("path", {
                          className: "PaintStage__under",
                          d: outline
                        }),
                        /* @__PURE__ */ jsx33("path", {
                          className: "PaintStage__brush",
                          d: outline
                        })
                      ]
                    })
                  ]
                }),
                props.overlay
              ]
            }),
            blocked && /* @__PURE__ */ jsx33("div", {
              className: "PaintStage__blocked",
              children: blocked
            })
          ]
        })
      }),
      /* @__PURE__ */ jsxs24("div", {
        className: "PaintEditor__row Graffiti-quiet",
        children: [
          TOOLS[tool].hint,
          /* @__PURE__ */ jsx33("span", {
            className: "PaintStage__readout PaintEditor__end",
            ref: readout,
            "aria-hidden": "true"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/editor/LayerCanvas.tsx
import { useLayoutEffect as useLayoutEffect6, useRef as useRef13 } from "react";
import { jsx as jsx34 } from "react/jsx-runtime";
function LayerCanvas({ controller, id, dimOthers }) {
  const renderer = controller.layerRenderer;
  const dim = dimOthers && id !== controller.layer.id;
  const canvas = useRef13(null);
  useLayoutEffect6(() => {
    if (canvas.current)
      renderer.layers.set(id, canvas.current);
    renderer.draw(id);
    return () => void renderer.layers.delete(id);
  }, [renderer, id]);
  return /* @__PURE__ */ jsx34("canvas", {
    ref: canvas,
    "data-layer": id,
    className: dim ? "PaintStage__dim" : undefined
  });
}

// tgui-bridge/body/HiddenPaint.tsx
import { jsx as jsx35, jsxs as jsxs25, Fragment as Fragment8 } from "react/jsx-runtime";
function HiddenPaint({ controller, data, hat, kept }) {
  const { client, tools, layer, cursor } = controller;
  useSignal(tools.moved);
  useSignal(controller.cursorMoved);
  const { state } = client;
  const effect = controller.underHat(layer.attachment, hat);
  const cover = data.coverMask?.[state.view];
  if (!cover && effect === "shown" && !data.regions)
    return null;
  const coverAt = (x, y) => Number.parseInt(cover?.[y]?.[x] ?? "0", 36) - 1;
  const isUnderHat = (x, y) => effect === "hidden" || effect === "trimmed" && kept?.[y][x] === "0";
  const stroke = tools.gesture?.kind === "stroke" ? tools.gesture.stroke : undefined;
  const paint = opaqueRows(state, client.read((workspace) => workspace.layerRgba(layer.id, { stroke })));
  const hiddenRows = rowsWhere(state, (x, y) => paint[y][x] === "1" && (coverAt(x, y) >= 0 || isUnderHat(x, y)));
  const tipAt = ([x, y]) => {
    const part = data.coverParts?.[coverAt(x, y)];
    const isWorn = data.coverWorn?.[coverAt(x, y)];
    const lock = data.lockedRegions?.[controller.zoneAt([x, y]) ?? ""];
    if (lock)
      return isWorn ? `Blocked by the ${part}` : lock;
    if (hiddenRows[y]?.[x] !== "1")
      return;
    if (!hat)
      return part && `Hidden by ${isWorn ? "the " : ""}${part}`;
    return `${effect === "hidden" ? "Hidden" : "Trimmed"} by the ${hat.label.toLowerCase()}`;
  };
  const tip = cursor && !tools.gesture && tipAt(cursor);
  return /* @__PURE__ */ jsxs25(Fragment8, {
    children: [
      /* @__PURE__ */ jsx35(Clipped, {
        className: `BodyHatched BodyHatched--${hat ? effect : "covered"}`,
        rows: hiddenRows
      }),
      tip && /* @__PURE__ */ jsx35("div", {
        className: "BodyTip",
        children: /* @__PURE__ */ jsx35("span", {
          role: "tooltip",
          "data-side": cursor[0] < state.width / 2 ? "right" : "left",
          style: {
            left: percent(cursor[0] + 0.5, state.width),
            top: percent(Math.max(cursor[1], 2), state.height)
          },
          children: tip
        })
      })
    ]
  });
}

// tgui-bridge/body/Regions.tsx
import { jsx as jsx36, jsxs as jsxs26, Fragment as Fragment9 } from "react/jsx-runtime";
function RegionButtons({ controller, data }) {
  return /* @__PURE__ */ jsx36("div", {
    className: "PaintEditor__row PaintLayers BodyRegions",
    children: /* @__PURE__ */ jsx36(Group, {
      label: "Regions",
      children: data.regionZones?.map((zone) => {
        const lock = data.lockedRegions?.[zone];
        return /* @__PURE__ */ jsx36(ToolButton, {
          label: data.regionLabels?.[zone] ?? zone,
          hint: lock,
          icon: lock && "lock",
          color: zone === controller.zone ? undefined : "transparent",
          disabled: Boolean(lock),
          pressed: zone === controller.zone,
          onClick: () => {
            controller.selectZone(zone);
            controller.syncZone();
          }
        }, zone);
      })
    })
  });
}
var GAP = 0.25;
function bracketPath([left, top, right, bottom]) {
  const arm = Math.min(1.5, (right - left + 1) / 2.5, (bottom - top + 1) / 2.5);
  const corner2 = (x, y, across, down) => `M${x - across * GAP} ${y - down * GAP + down * arm}v${-down * arm}h${across * arm}`;
  return [
    corner2(left, top, 1, 1),
    corner2(right + 1, top, -1, 1),
    corner2(left, bottom + 1, 1, -1),
    corner2(right + 1, bottom + 1, -1, -1)
  ].join("");
}
function RegionMarks({ controller, data }) {
  useSignal(controller.cursorMoved);
  const { zone, cursor, client } = controller;
  const { width, height } = client.state;
  const box = boxAround(controller.regionRows(zone));
  const pointed = cursor && controller.zoneAt(cursor);
  const isOther = pointed && pointed !== zone && !data.lockedRegions?.[pointed];
  const other = isOther && controller.regionRows(pointed);
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" };
  const isAbove = box && box[1] >= 2;
  return /* @__PURE__ */ jsxs26(Fragment9, {
    children: [
      other && /* @__PURE__ */ jsx36(Clipped, {
        className: "BodyLayer",
        rows: rowsWhere(client.state, (x, y) => other[y][x] === "0"),
        children: /* @__PURE__ */ jsx36("svg", {
          ...frame,
          "aria-hidden": "true",
          children: /* @__PURE__ */ jsx36("path", {
            className: "BodyRegion__hover",
            d: edgePath(other, [0, 0])
          })
        })
      }),
      box && zone && /* @__PURE__ */ jsxs26(Fragment9, {
        children: [
          /* @__PURE__ */ jsxs26("svg", {
            ...frame,
            overflow: "visible",
            "aria-hidden": "true",
            children: [
              /* @__PURE__ */ jsx36("path", {
                className: "BodyRegion__under",
                d: bracketPath(box)
              }),
              /* @__PURE__ */ jsx36("path", {
                className: "BodyRegion__brackets",
                d: bracketPath(box)
              })
            ]
          }),
          /* @__PURE__ */ jsx36("div", {
            className: "BodyRegion__tag",
            "aria-hidden": "true",
            children: /* @__PURE__ */ jsx36("span", {
              style: {
                left: percent(box[0] - GAP, width),
                top: percent(isAbove ? box[1] - 2 * GAP : box[3] + 1 + 2 * GAP, height),
                translate: isAbove ? "0 -100%" : undefined
              },
              children: data.regionLabels?.[zone]
            })
          }, zone)
        ]
      })
    ]
  });
}

// tgui-bridge/body/Unavailable.tsx
import { Section as Section4 } from "tgui-core/components";
import { jsx as jsx37 } from "react/jsx-runtime";
var NO_BODY = "The body cannot be shown just now. Your draft is safe, and Export still works.";
function lacksBody({ resourcesReady }) {
  return !(resourcesReady ?? true);
}
function NoPreview() {
  return /* @__PURE__ */ jsx37(Section4, {
    className: "BodyPreview",
    title: "Preview",
    fill: true,
    children: /* @__PURE__ */ jsx37(Empty, {
      icon: "user-slash",
      title: "No body to show"
    })
  });
}
function Unavailable({ onExport }) {
  return /* @__PURE__ */ jsx37(Empty, {
    icon: "user-slash",
    title: NO_BODY,
    children: /* @__PURE__ */ jsx37(ToolButton, {
      label: "Export",
      icon: "file-export",
      onClick: onExport
    })
  });
}

// tgui-bridge/body/WornLayers.tsx
import { jsx as jsx38, jsxs as jsxs27, Fragment as Fragment10 } from "react/jsx-runtime";
function WornLayers({ controller, hat, kept, painting, renderLayer }) {
  const { state } = controller.client;
  const worn = ({ id, attachment }) => {
    const effect = id === painting ? "shown" : controller.underHat(attachment, hat);
    return /* @__PURE__ */ jsx38(Clipped, {
      className: "BodyLayer",
      rows: effect === "trimmed" ? kept : undefined,
      children: effect !== "hidden" && renderLayer(id)
    }, id);
  };
  return /* @__PURE__ */ jsxs27(Fragment10, {
    children: [
      state.layers.filter(({ attachment }) => !attachment?.outer).map(worn),
      /* @__PURE__ */ jsx38(BottomAlignedImage, {
        className: painting && "BodyHat",
        src: hat?.views?.[state.view],
        size: state
      }),
      state.layers.filter(({ attachment }) => attachment?.outer).map(worn)
    ]
  });
}

// tgui-bridge/body/BodyCanvas.tsx
import { jsx as jsx39, jsxs as jsxs28 } from "react/jsx-runtime";
function whyBlocked({ controller, data }) {
  const { client, layer } = controller;
  if (lacksBody(data))
    return NO_BODY;
  if (data.lockedDirections?.includes(client.state.view)) {
    return "You need a mirror to work on this side of yourself.";
  }
  return layer.attachment && !client.state.ready ? FETCHING : undefined;
}
function BodyCanvas({ controller, data, backdrop, hat, colors }) {
  const { client, tools, layer } = controller;
  const { state } = client;
  const { width, height, view } = state;
  const [left, top, right, bottom] = data.drawBounds?.[view] ?? [0, 0, width, height];
  const mask = data.drawMask?.[view];
  const drawable = useMemo2(() => rowsWhere({ width, height }, (x, y) => x >= left && x <= right && y >= top && y <= bottom && mask?.[y]?.[x] !== "0"), [width, height, left, top, right, bottom, mask]);
  const painted = () => client.read((workspace) => workspace.flatRgba());
  const isHalf = staysInMiddleHalf(drawable) && staysInMiddleHalf(opaqueRows(state, painted()));
  const kept = hat && keptRows(state, hat.masks?.[view]);
  return /* @__PURE__ */ jsxs28(EditorCanvas, {
    ...{ controller, colors },
    columns: isHalf ? [MIDDLE_HALF_START, MIDDLE_HALF_END] : undefined,
    blocked: whyBlocked({ controller, data }),
    onCursor: (point) => controller.moveCursor(point),
    overlay: data.regions && /* @__PURE__ */ jsx39(RegionMarks, {
      controller,
      data
    }),
    children: [
      /* @__PURE__ */ jsx39(Backdrop, {
        src: backdrop,
        width
      }),
      tools.settings.guide && /* @__PURE__ */ jsx39(BottomAlignedImage, {
        src: data.guides?.[view],
        size: state
      }),
      /* @__PURE__ */ jsx39(WornLayers, {
        ...{ controller, hat, kept },
        painting: layer.id,
        renderLayer: (id) => /* @__PURE__ */ jsx39(LayerCanvas, {
          controller,
          id,
          dimOthers: true
        })
      }),
      /* @__PURE__ */ jsx39(Clipped, {
        className: "BodyShade",
        rows: rowsWhere(state, (x, y) => drawable[y][x] === "0")
      }),
      height > GRAFFITI_WIDTH && /* @__PURE__ */ jsx39("div", {
        className: "BodyTileTop",
        style: { height: percent(height - GRAFFITI_WIDTH, height) }
      }),
      /* @__PURE__ */ jsx39(HiddenPaint, {
        controller,
        data,
        hat,
        kept
      })
    ]
  });
}

// tgui-bridge/body/BodyFooter.tsx
import { useEffect as useEffect9, useRef as useRef15 } from "react";

// tgui-bridge/editor/Footer.tsx
import { useEffect as useEffect8, useRef as useRef14, useState as useState15 } from "react";
import { Floating, Icon as Icon9 } from "tgui-core/components";
import { jsx as jsx40, jsxs as jsxs29 } from "react/jsx-runtime";
var MIN_FLASH_MS = 2000;
var FLASH_MS_PER_CHARACTER = 60;
function useFlash({ client, data, saved }) {
  const flashes = [
    client.notice,
    { revision: data.noticeRevision, text: data.transferNotice },
    { revision: data.saveRevision, text: saved, tone: "good" }
  ];
  const seen = useRef14([-1, -1, data.saveRevision]);
  const [shown, setShown] = useState15(null);
  useEffect8(() => {
    const isNew = ({ revision, text }, at) => text && revision > seen.current[at];
    const fresh = flashes.find(isNew);
    seen.current = flashes.map(({ revision }) => revision);
    if (fresh)
      setShown(fresh);
  });
  const time = Math.max(MIN_FLASH_MS, FLASH_MS_PER_CHARACTER * (shown?.text?.length ?? 0));
  useTimeout(shown, time, () => setShown(null));
  return shown;
}
function Footer(props) {
  const { client, data, persistent, children } = props;
  const flash = useFlash(props);
  const problems = [
    { text: data.saveError, tone: "bad" },
    { text: data.transferError, tone: "bad" },
    { text: data.strokeNotice, tone: "average" }
  ];
  return /* @__PURE__ */ jsxs29("footer", {
    className: "PaintEditor__row PaintEditor__panel",
    children: [
      /* @__PURE__ */ jsx40(StatusLine, {
        flash,
        persistent: [...problems, ...persistent]
      }),
      client.waiting > 0 && /* @__PURE__ */ jsxs29("span", {
        className: "text-nowrap color-average",
        children: [
          /* @__PURE__ */ jsx40(Icon9, {
            name: "hourglass-half"
          }),
          " ",
          counted(client.waiting, "edit"),
          " waiting"
        ]
      }),
      data.transferError && !data.saveError && /* @__PURE__ */ jsx40(ToolButton, {
        label: "Dismiss",
        icon: "xmark",
        onClick: () => client.send("dismissTransfer")
      }),
      children
    ]
  });
}
var colorOf = (status) => `color-${status?.tone ?? "label"}`;
function StatusLine({ flash, persistent }) {
  const messages = persistent.filter(({ text }, at) => text && persistent.findIndex((other) => other.text === text) === at);
  const shown = flash ?? messages.at(0);
  const hasSeveral = messages.length > 1;
  const list = messages.map((message) => /* @__PURE__ */ jsx40("p", {
    className: `PaintStatus__message ${colorOf(message)}`,
    children: message.text
  }, message.text));
  return /* @__PURE__ */ jsx40(Floating, {
    hoverOpen: true,
    placement: "top-start",
    contentClasses: "Tooltip",
    disabled: !hasSeveral,
    content: hasSeveral && list,
    children: /* @__PURE__ */ jsx40("output", {
      className: `PaintStatus ${colorOf(shown)}`,
      "data-more": hasSeveral && !flash ? `+${messages.length - 1} more` : undefined,
      "aria-description": hasSeveral ? messages.map(({ text }) => text).join(" ") : undefined,
      children: shown?.text
    })
  });
}

// tgui-bridge/body/BodyFooter.tsx
import { jsx as jsx41, jsxs as jsxs30, Fragment as Fragment11 } from "react/jsx-runtime";
function salonStatus({ salonState, selfWork, recipientName: name }) {
  if (salonState === "awaiting approval") {
    return `Waiting for ${name} to approve it. Any edit withdraws it.`;
  }
  if (salonState === "completed")
    return "Finished.";
  return selfWork || salonState === "applying" ? null : `To finish, stand next to ${name} with your tool in hand.`;
}
function BodyFooter({ controller, data }) {
  const { client, tools } = controller;
  const isSalon = data.context === "salon";
  const state = useRef15(data.salonState);
  useEffect9(() => {
    if (state.current === "applying" && data.salonState === "drafting") {
      client.notify("Interrupted! The drawing is as you left it.", "bad");
    }
    state.current = data.salonState;
  });
  const isDrafting = data.salonState === "drafting";
  const status = isSalon ? salonStatus(data) : null;
  return /* @__PURE__ */ jsxs30(Footer, {
    client,
    data,
    saved: isSalon ? "Draft saved for this round" : "Saved",
    persistent: [
      { text: isDrafting ? null : status, tone: "good" },
      { text: activeArea({ controller, data }).lock, tone: "average" },
      { text: data.paletteNotice, tone: "average" },
      { text: status }
    ],
    children: [
      /* @__PURE__ */ jsx41(ConfirmButton, {
        className: "PaintButton PaintButton--danger",
        icon: "trash",
        question: isSalon ? "Discard for good?" : "Discard changes?",
        onConfirm: () => {
          tools.discard();
          client.send(isSalon ? "discardDraft" : "discard");
        },
        children: isSalon ? "Discard draft" : "Discard"
      }),
      isSalon ? /* @__PURE__ */ jsxs30(Fragment11, {
        children: [
          /* @__PURE__ */ jsx41(ToolButton, {
            label: "Close",
            hint: "The draft is kept. Use your tool to come back to it",
            icon: "xmark",
            onClick: () => controller.commitAndSend("closeEditor")
          }),
          /* @__PURE__ */ jsx41(ToolButton, {
            label: "Finish",
            hint: data.selfWork ? "Apply it" : "Show it in a mirror, for approval",
            icon: "check",
            color: "good",
            disabled: !isDrafting,
            onClick: () => controller.commitAndSend("finishWork")
          })
        ]
      }) : /* @__PURE__ */ jsxs30(Fragment11, {
        children: [
          /* @__PURE__ */ jsx41(ToolButton, {
            label: "Save",
            hint: "Save, and keep drawing",
            icon: "floppy-disk",
            keys: "Ctrl+S",
            onClick: () => controller.commitAndSend("saveDraft")
          }),
          /* @__PURE__ */ jsx41(ToolButton, {
            label: "Save and close",
            icon: "check",
            color: "good",
            onClick: () => controller.commitAndSend("save")
          })
        ]
      })
    ]
  });
}
var APPLYING_TEXT = "Applying finishing touches…";
function ApplyingOverlay({ milliseconds = 0 }) {
  return /* @__PURE__ */ jsxs30("div", {
    className: "BodyApplying Graffiti-cover",
    children: [
      /* @__PURE__ */ jsx41("b", {
        children: APPLYING_TEXT
      }),
      /* @__PURE__ */ jsx41("div", {
        className: "BodyApplying__bar",
        role: "progressbar",
        "aria-label": APPLYING_TEXT,
        children: /* @__PURE__ */ jsx41("div", {
          style: { animationDuration: `${milliseconds}ms` }
        })
      }),
      /* @__PURE__ */ jsx41("span", {
        className: "Graffiti-quiet",
        children: "Moving would interrupt it."
      })
    ]
  });
}

// tgui-bridge/body/CandidateDialog.tsx
import { NoticeBox as NoticeBox2 } from "tgui-core/components";

// tgui-bridge/body/CharacterImage.tsx
import { useId as useId3, useState as useState16 } from "react";
import { jsx as jsx42, jsxs as jsxs31 } from "react/jsx-runtime";
function Light({ glow, bloom }) {
  const id = useId3();
  const white = (red, green) => `0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ${red} ${green} 0 0 0`;
  const filter = (name, values2) => /* @__PURE__ */ jsxs31("filter", {
    id: id + name,
    colorInterpolationFilters: "sRGB",
    children: [
      /* @__PURE__ */ jsx42("feColorMatrix", {
        values: values2
      }),
      /* @__PURE__ */ jsx42("feComposite", {
        in2: "SourceAlpha",
        operator: "in"
      })
    ]
  });
  return /* @__PURE__ */ jsxs31("div", {
    className: "BodyCharacter__light Graffiti-cover",
    children: [
      /* @__PURE__ */ jsxs31("svg", {
        className: "BodyDefinitions",
        "aria-hidden": "true",
        children: [
          filter("glow", white(1, 1)),
          filter("bloom", white(1, 0))
        ]
      }),
      glow && /* @__PURE__ */ jsx42("img", {
        src: glow,
        alt: "",
        style: { filter: `url("#${id}glow")` }
      }),
      glow && bloom > 0 && /* @__PURE__ */ jsx42("img", {
        src: glow,
        alt: "",
        style: { filter: `url("#${id}bloom") blur(${bloom * 2}cqw)` }
      })
    ]
  });
}
function CharacterImage({ label, src, backdrop, dark }) {
  const [{ width, height, isHalf }, setSize] = useState16({
    width: GRAFFITI_WIDTH,
    height: GRAFFITI_WIDTH,
    isHalf: false
  });
  const columns = isHalf ? width / 2 : width;
  const [container, widthFraction] = usePixelFit(columns, height);
  return /* @__PURE__ */ jsx42("div", {
    className: "BodyCharacter",
    ref: container,
    children: src ? /* @__PURE__ */ jsx42("div", {
      className: "BodyCharacter__frame Graffiti-cover",
      style: { width: percent(widthFraction, 1), aspectRatio: `${columns} / ${height}` },
      children: /* @__PURE__ */ jsxs31("div", {
        className: "BodyCharacter__picture Graffiti-cover",
        "data-half": isHalf,
        children: [
          /* @__PURE__ */ jsx42(Backdrop, {
            src: backdrop,
            width
          }),
          /* @__PURE__ */ jsx42("img", {
            src,
            alt: label,
            onLoad: ({ currentTarget: image }) => setSize({
              width: image.naturalWidth,
              height: image.naturalHeight,
              isHalf: pictureFitsMiddleHalf(image)
            })
          }),
          dark && /* @__PURE__ */ jsx42(Light, {
            ...dark
          })
        ]
      })
    }) : /* @__PURE__ */ jsx42("span", {
      className: "Graffiti-quiet",
      children: "Drawing the preview…"
    })
  });
}

// tgui-bridge/body/CandidateDialog.tsx
import { jsx as jsx43, jsxs as jsxs32 } from "react/jsx-runtime";
function CandidateDialog({ controller: { client }, data, backdrop }) {
  if (!data.candidate)
    return null;
  const { source, previews, summary, regions, skipped } = data.candidate;
  const isUnseen = lacksBody(data) && !previews;
  const cancel = () => client.send("cancelCandidate");
  return /* @__PURE__ */ jsxs32(Dialog, {
    title: source === "restore" ? "Restore the previous style?" : "Import this style?",
    className: "BodyCandidate",
    onClose: cancel,
    children: [
      isUnseen ? /* @__PURE__ */ jsx43(NoticeBox2, {
        children: "The body cannot be shown, so there is no preview."
      }) : /* @__PURE__ */ jsx43("div", {
        className: "BodyCandidate__views",
        children: VIEWS.map(({ id, label }) => /* @__PURE__ */ jsxs32("figure", {
          children: [
            /* @__PURE__ */ jsx43(CharacterImage, {
              label,
              src: previews?.[id],
              backdrop
            }),
            /* @__PURE__ */ jsx43("figcaption", {
              className: "Graffiti-quiet",
              children: label
            })
          ]
        }, id))
      }),
      summary && /* @__PURE__ */ jsxs32("div", {
        children: [
          "Base hair: ",
          summary
        ]
      }),
      regions && regions.length > 0 && /* @__PURE__ */ jsxs32("div", {
        children: [
          "This replaces: ",
          regions.join(", "),
          "."
        ]
      }),
      skipped && skipped.length > 0 && /* @__PURE__ */ jsxs32(NoticeBox2, {
        children: [
          "Skipped: ",
          skipped.join(", "),
          "."
        ]
      }),
      /* @__PURE__ */ jsxs32("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx43("span", {
            className: "Graffiti-quiet",
            children: "It changes only your draft, and you can undo it."
          }),
          /* @__PURE__ */ jsx43("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Cancel",
            onClick: cancel
          }),
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Replace draft",
            icon: "check",
            color: "good",
            disabled: !previews && !isUnseen,
            onClick: () => client.send("confirmCandidate")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/HatPicker.tsx
import { useLayoutEffect as useLayoutEffect7, useRef as useRef16 } from "react";
import { jsx as jsx44, jsxs as jsxs33 } from "react/jsx-runtime";
var HEAD = { left: 6, top: -3, side: 20 };
function LayerSnapshot({ client, id }) {
  const canvas = useRef16(null);
  useLayoutEffect7(() => {
    const element = canvas.current;
    if (!element || !client.state.layers.some((layer) => layer.id === id))
      return;
    client.read((workspace) => putChangedPixels(element, client.state, (into) => workspace.layerRgba(id, { into })));
  });
  return /* @__PURE__ */ jsx44("canvas", {
    ref: canvas
  });
}
function Head({ controller, data, hat }) {
  const { state } = controller.client;
  const { width, height, view } = state;
  const kept = hat && keptRows(state, hat.masks?.[view]);
  const [right, up] = data.baseCopyInfo?.origin ?? [0, 0];
  const place = {
    left: percent(right - HEAD.left, HEAD.side),
    top: percent(GRAFFITI_WIDTH - height - up - HEAD.top, HEAD.side),
    width: percent(width, HEAD.side),
    height: percent(height, HEAD.side)
  };
  return /* @__PURE__ */ jsx44("div", {
    className: "BodyHead",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsxs33("div", {
      style: place,
      children: [
        /* @__PURE__ */ jsx44(BottomAlignedImage, {
          src: data.guides?.[view],
          size: state
        }),
        /* @__PURE__ */ jsx44(WornLayers, {
          ...{ controller, hat, kept },
          renderLayer: (id) => /* @__PURE__ */ jsx44(LayerSnapshot, {
            client: controller.client,
            id
          })
        })
      ]
    })
  });
}
function HatPicker({ controller, data, hats, worn, onWear }) {
  const choice = (key, hat) => {
    const label = hat?.label ?? "No hat";
    return /* @__PURE__ */ jsxs33(Button, {
      label,
      tooltip: hat?.group,
      pressed: worn === key,
      onClick: () => onWear(key),
      children: [
        /* @__PURE__ */ jsx44(Head, {
          controller,
          data,
          hat
        }),
        label
      ]
    }, key);
  };
  return /* @__PURE__ */ jsxs33("fieldset", {
    className: "BodyTryOn",
    "aria-label": "Try on",
    children: [
      /* @__PURE__ */ jsx44("span", {
        className: "Graffiti-quiet",
        children: "Try on"
      }),
      choice(null),
      Object.entries(hats).map(([key, hat]) => choice(key, hat))
    ]
  });
}

// tgui-bridge/body/Preview.tsx
import { useState as useState17 } from "react";
import { Section as Section5 } from "tgui-core/components";
import { jsx as jsx45, jsxs as jsxs34 } from "react/jsx-runtime";
var CLOCKWISE = ["2", "8", "1", "4"];
function Preview({ controller, data, backdrop, onBackground, children }) {
  const { view } = controller.client.state;
  const [isDark, setDark] = useState17(false);
  const turn = (step) => () => controller.setView(CLOCKWISE[(CLOCKWISE.indexOf(view) + step) % CLOCKWISE.length]);
  const backgrounds = [{ name: null, url: undefined }, ...data.backgrounds ?? []];
  return /* @__PURE__ */ jsxs34(Section5, {
    className: "BodyPreview",
    title: "Preview",
    fill: true,
    buttons: /* @__PURE__ */ jsxs34("span", {
      className: "PaintEditor__group",
      children: [
        /* @__PURE__ */ jsx45(IconButton, {
          label: "Turn left",
          icon: "rotate-left",
          onClick: turn(3)
        }),
        /* @__PURE__ */ jsx45(IconButton, {
          label: "Turn right",
          icon: "rotate-right",
          onClick: turn(1)
        }),
        /* @__PURE__ */ jsx45(ToolButton, {
          label: "Lights off",
          icon: "moon",
          pressed: isDark,
          onClick: () => {
            setDark(!isDark);
            controller.client.send("previewLights", { off: !isDark });
          }
        })
      ]
    }),
    children: [
      /* @__PURE__ */ jsx45(CharacterImage, {
        label: "Preview",
        src: data.previews?.[view],
        backdrop,
        dark: isDark ? { glow: data.glows?.[view], bloom: data.bloom ?? 0 } : undefined
      }),
      /* @__PURE__ */ jsx45("fieldset", {
        className: "BodyBackdrops",
        "aria-label": "Backgrounds",
        children: backgrounds.map(({ name, url }) => /* @__PURE__ */ jsx45("button", {
          type: "button",
          className: "PaintSwatch",
          title: name ?? "Transparent",
          "aria-label": `${name ?? "Transparent"} background`,
          "aria-pressed": url === backdrop,
          style: url ? { background: `url("${url}") center` } : undefined,
          onClick: () => onBackground(name)
        }, name))
      }),
      children
    ]
  });
}

// tgui-bridge/body/Toolbars.tsx
import { Icon as Icon10 } from "tgui-core/components";
import { jsx as jsx46, jsxs as jsxs35 } from "react/jsx-runtime";
var HINTS = {
  Guide: "The body under your paint",
  Parts: "Hair, wings and tails in the guide. The preview has them either way",
  Underwear: "Underwear, in both the guide and the preview",
  Gradient: "The base hair's gradient, in the guide, the preview and the palette"
};
function ViewBar({ controller, data }) {
  const { client, tools, layer, zone } = controller;
  const { view, painted } = client.state;
  const { label, edited } = activeArea({ controller, data });
  const tabs = VIEWS.map((tab) => {
    const isKnown = tab.id === view && client.state.ready;
    const hasPaint = Boolean(isKnown ? painted.includes(layer.id) : edited?.[tab.id]);
    const isLocked = data.lockedDirections?.includes(tab.id);
    return {
      ...tab,
      description: isLocked ? "Locked" : hasPaint ? "Painted" : "Blank",
      marks: isLocked ? /* @__PURE__ */ jsx46(Icon10, {
        name: "lock"
      }) : /* @__PURE__ */ jsx46("span", {
        className: "BodyPip",
        "data-lit": hasPaint
      })
    };
  });
  const serverToggles = [
    ["Parts", "paw", data.canHideParts, !data.hideParts],
    ["Underwear", "shirt", data.canHideUnderwear, !data.hideUnderwear],
    ["Gradient", "droplet", data.hasGradient, Boolean(data.showGradient)]
  ];
  return /* @__PURE__ */ jsxs35("div", {
    className: "PaintEditor__row PaintEditor__top",
    children: [
      /* @__PURE__ */ jsx46(Tabs, {
        label: "Views",
        tabs,
        selected: view,
        onSelect: (dir) => controller.setView(dir)
      }),
      zone && /* @__PURE__ */ jsxs35("span", {
        className: "Graffiti-quiet BodyRegionName",
        children: [
          /* @__PURE__ */ jsx46("b", {
            children: label
          }),
          !boxAround(controller.regionRows(zone)) && " (not in this view)"
        ]
      }),
      /* @__PURE__ */ jsx46("span", {
        className: "Graffiti-quiet PaintEditor__end",
        children: "Show"
      }),
      /* @__PURE__ */ jsxs35(Group, {
        label: "Show",
        children: [
          /* @__PURE__ */ jsx46(ToolButton, {
            label: "Guide",
            hint: HINTS.Guide,
            icon: "person",
            ...toggle(tools, "guide")
          }),
          serverToggles.map(([label2, icon, isOffered, pressed]) => isOffered ? /* @__PURE__ */ jsx46(ToolButton, {
            ...{ label: label2, icon, pressed },
            hint: HINTS[label2],
            onClick: () => client.send(`toggle${label2}`)
          }, label2) : null),
          /* @__PURE__ */ jsx46(ToolButton, {
            label: "Grid",
            icon: "border-all",
            ...toggle(tools, "grid")
          })
        ]
      })
    ]
  });
}
function CommandBar({ controller, data }) {
  const { client, layer } = controller;
  const { view: dir, painted } = client.state;
  const { label, lock } = activeArea({ controller, data });
  const byRegion = isMarkings(data);
  const canClear = byRegion ? !lock : painted.includes(layer.id);
  return /* @__PURE__ */ jsxs35("div", {
    className: "PaintEditor__row PaintEditor__panel PaintEditor__toolbar",
    children: [
      /* @__PURE__ */ jsx46(ToolButtons, {
        controller
      }),
      /* @__PURE__ */ jsx46(HistoryButtons, {
        controller
      }),
      /* @__PURE__ */ jsx46(ToolButton, {
        label: `Clear ${byRegion ? label?.toLowerCase() ?? "region" : "direction"}`,
        hint: `Erase all of ${byRegion ? "this region" : "this layer"} in the ${viewName(dir)} view`,
        icon: "broom",
        danger: true,
        disabled: !canClear || data.lockedDirections?.includes(dir),
        onClick: () => controller.sendForActiveArea("clear", { dir })
      }),
      /* @__PURE__ */ jsx46("span", {
        className: "PaintEditor__end"
      }),
      Boolean(data.canRestorePrevious) && data.context !== "salon" && /* @__PURE__ */ jsx46(ToolButton, {
        label: "Restore previous",
        hint: "Look at the style that this one replaced, and bring it back",
        icon: "clock-rotate-left",
        onClick: () => controller.commitAndSend("restorePrevious")
      }),
      /* @__PURE__ */ jsxs35(Group, {
        label: "Style files",
        children: [
          /* @__PURE__ */ jsx46(ToolButton, {
            label: "Import",
            hint: "Look at a style's file, and put it in place of this draft",
            icon: "file-import",
            onClick: () => controller.commitAndSend("importStyle")
          }),
          /* @__PURE__ */ jsx46(ToolButton, {
            label: "Export",
            hint: "Download this draft",
            icon: "file-export",
            onClick: () => controller.commitAndSend("exportStyle")
          })
        ]
      })
    ]
  });
}
function Emissive({ controller, data }) {
  const dir = controller.client.state.view;
  const { label, lock, emissive } = activeArea({ controller, data });
  const glows = emissive?.[dir];
  const where = [label, viewName(dir)].filter(Boolean).join(", ");
  return /* @__PURE__ */ jsx46("span", {
    className: "PaintEditor__end BodyEmissive",
    children: /* @__PURE__ */ jsxs35(Checkbox, {
      label: "Emissive",
      tooltip: data.emissiveAllowed ? `This paint glows in the dark (${where})` : "This character's preferences do not allow glowing paint",
      checked: glows,
      disabled: Boolean(lock) || !(glows || data.emissiveAllowed),
      onChange: (enabled) => controller.sendForActiveArea("setEmissive", { dir, enabled }),
      children: [
        "Emissive ",
        /* @__PURE__ */ jsxs35("span", {
          className: "BodyEmissive__where",
          children: [
            "(",
            where,
            ")"
          ]
        })
      ]
    })
  });
}

// tgui-bridge/body/BodyLayout.tsx
import { jsx as jsx47, jsxs as jsxs36 } from "react/jsx-runtime";
function BodyLayout(props) {
  const { controller, data } = props;
  const { client, tools } = controller;
  useSignal(client.changed);
  useSignal(tools.settingsChanged);
  const [background, setBackground] = useState18();
  const [hatKey, setHatKey] = useState18(data.tryOn ?? null);
  const colors = colorsOf(props);
  const backdropName = background === undefined ? data.defaultBackground : background;
  const backdrop = data.backgrounds?.find(({ name }) => name === backdropName)?.url;
  const hats = controller.layer.attachment && data.tryOnHats;
  const hat = hats && hatKey ? hats[hatKey] : undefined;
  const worn = hat ? hatKey : null;
  useEffect10(() => controller.tryOnHat(worn), [controller, worn]);
  const isApplying = data.salonState === "applying";
  useShortcuts(isApplying || data.candidate ? {} : {
    ...toolShortcuts(controller),
    ...historyShortcuts(controller),
    "Ctrl+S": () => void controller.commitAndSend("saveDraft")
  });
  return /* @__PURE__ */ jsxs36("div", {
    className: "CustomSpriteEditor",
    "data-waiting": client.pending,
    children: [
      /* @__PURE__ */ jsxs36("div", {
        className: "PaintEditor",
        inert: isApplying,
        children: [
          /* @__PURE__ */ jsx47(ViewBar, {
            ...props
          }),
          /* @__PURE__ */ jsx47(CommandBar, {
            ...props
          }),
          /* @__PURE__ */ jsxs36("div", {
            className: "PaintEditor__body",
            children: [
              /* @__PURE__ */ jsxs36("div", {
                className: "PaintEditor__main",
                children: [
                  data.appendages && /* @__PURE__ */ jsx47(AppendageTabs, {
                    ...props
                  }),
                  isMarkings(data) && /* @__PURE__ */ jsx47(RegionButtons, {
                    ...props
                  }),
                  /* @__PURE__ */ jsx47(ToolOptions, {
                    controller,
                    canCopyBase: Boolean(data.baseCopyInfo),
                    children: /* @__PURE__ */ jsx47(Emissive, {
                      ...props
                    })
                  }),
                  /* @__PURE__ */ jsx47(BodyCanvas, {
                    ...props,
                    ...{ backdrop, hat, colors }
                  }),
                  /* @__PURE__ */ jsx47(AppendagePanel, {
                    ...props,
                    hat
                  })
                ]
              }),
              /* @__PURE__ */ jsxs36("div", {
                className: "PaintEditor__side",
                children: [
                  /* @__PURE__ */ jsx47(ColorPanel, {
                    ...props,
                    colors
                  }),
                  isMarkings(data) ? /* @__PURE__ */ jsx47(BaseMarkings, {
                    ...props
                  }) : /* @__PURE__ */ jsx47(BaseHair, {
                    ...props
                  }),
                  lacksBody(data) ? /* @__PURE__ */ jsx47(NoPreview, {}) : /* @__PURE__ */ jsx47(Preview, {
                    ...props,
                    backdrop,
                    onBackground: setBackground,
                    children: hats && /* @__PURE__ */ jsx47(HatPicker, {
                      ...props,
                      hats,
                      worn,
                      onWear: setHatKey
                    })
                  })
                ]
              })
            ]
          }),
          /* @__PURE__ */ jsx47(BodyFooter, {
            ...props
          }),
          /* @__PURE__ */ jsx47(CandidateDialog, {
            ...props,
            backdrop
          })
        ]
      }),
      isApplying && /* @__PURE__ */ jsx47(ApplyingOverlay, {
        milliseconds: data.applyDuration
      })
    ]
  });
}

// tgui-bridge/editor/useController.ts
import { useLayoutEffect as useLayoutEffect8, useRef as useRef17, useState as useState19 } from "react";

// tgui-bridge/editor/closeButton.ts
var WAIT_MS = 8000;
var WAIT_WITH_RESENDS_MS = 65000;
var POLL_MS = 50;
function holdCloseButton(controller) {
  let timer;
  let deadline = 0;
  const mayClose = () => {
    controller.tools.commit();
    return controller.client.pending === 0 || timer !== undefined && performance.now() > deadline;
  };
  const onClick = (event) => {
    const { target } = event;
    const button = target instanceof Element && target.closest(".TitleBar__close");
    if (!button)
      return;
    if (mayClose() || timer !== undefined && !controller.serverAcknowledges) {
      clearInterval(timer);
      timer = undefined;
      return controller.sendEverything();
    }
    event.stopPropagation();
    controller.client.notify("Closing once the server has your last edits…");
    if (timer !== undefined)
      return;
    deadline = performance.now() + (controller.serverAcknowledges ? WAIT_WITH_RESENDS_MS : WAIT_MS);
    timer = setInterval(() => mayClose() && button.click(), POLL_MS);
  };
  window.addEventListener("click", onClick, true);
  return () => {
    window.removeEventListener("click", onClick, true);
    clearInterval(timer);
  };
}

// tgui-bridge/editor/useController.ts
function useController(Class, { act, patches = true }) {
  const stableAct = useStable(act);
  const firstPatches = useRef17(patches);
  const [controller, setController] = useState19(null);
  useLayoutEffect8(() => {
    const opened = new Class(stableAct, firstPatches.current);
    setController(opened);
    const sendEverything = () => opened.sendEverything();
    window.addEventListener("pagehide", sendEverything);
    const releaseCloseButton = holdCloseButton(opened);
    return () => {
      window.removeEventListener("pagehide", sendEverything);
      releaseCloseButton();
      opened.dispose();
    };
  }, [Class, stableAct]);
  return controller;
}

// tgui-bridge/editor/useKeyGuard.ts
import { useLayoutEffect as useLayoutEffect9 } from "react";
import { canStealFocus } from "tgui-core/events";
var openEditors = 0;
var blockedKeys = new Set;
function needsPreventDefault(shortcut, event) {
  if (isTyping(event))
    return shortcut === "Ctrl+S";
  return shortcut.startsWith("Ctrl+") && shortcut !== "Ctrl+C" && shortcut !== "Ctrl+V";
}
function isInDialog({ target }) {
  return target instanceof Element && target.closest("dialog") !== null;
}
function notePress(event) {
  if (openEditors > 0 && shortcutOf(event) === "Ctrl+S" && isInDialog(event))
    event.preventDefault();
  if (event.repeat)
    return;
  if (openEditors > 0)
    blockedKeys.add(event.code);
  else
    blockedKeys.delete(event.code);
}
function filterPress(event) {
  const shortcut = openEditors > 0 ? shortcutOf(event) : undefined;
  if (shortcut && needsPreventDefault(shortcut, event))
    event.preventDefault();
  const tguiIgnoresIt = event.defaultPrevented || canStealFocus(event.target);
  if (shortcut || event.repeat && blockedKeys.has(event.code))
    event.stopPropagation();
  else if (!tguiIgnoresIt)
    blockedKeys.delete(event.code);
}
function filterRelease(event) {
  if (blockedKeys.delete(event.code))
    event.stopPropagation();
}
function forgetKeys() {
  blockedKeys.clear();
}
function useKeyGuard() {
  useLayoutEffect9(() => {
    window.addEventListener("keydown", notePress, true);
    window.addEventListener("blur", forgetKeys);
    document.documentElement.addEventListener("keydown", filterPress);
    document.documentElement.addEventListener("keyup", filterRelease);
    openEditors += 1;
    return () => {
      openEditors -= 1;
    };
  }, []);
}

// tgui-bridge/windows/CustomSpriteEditor.tsx
import { jsx as jsx48 } from "react/jsx-runtime";
function CustomSpriteEditor(props) {
  useKeyGuard();
  return protocolNotice(props.data) ?? /* @__PURE__ */ jsx48(Editor, {
    ...props
  });
}
function Editor(props) {
  const { data, act } = props;
  const controller = useController(BodyController, props);
  const isComplete = Boolean((data.editorData ?? data.editorPatch) && (data.regions || !isMarkings(data)));
  useLayoutEffect10(() => {
    if (isComplete)
      controller?.receive(data);
  }, [controller, data.editorData, data.editorPatch, data.drawMask, data.regions]);
  useLayoutEffect10(() => controller?.receiveBaseCopy(data.baseCopyResult), [data.baseCopyResult]);
  if (!isComplete && lacksBody(data))
    return /* @__PURE__ */ jsx48(Unavailable, {
      onExport: () => act("exportStyle")
    });
  if (!controller || !isComplete)
    return /* @__PURE__ */ jsx48(Empty, {
      icon: "hourglass-half",
      title: "Opening the editor…"
    });
  return /* @__PURE__ */ jsx48(BodyLayout, {
    controller,
    data
  });
}
// tgui-bridge/windows/CustomSpriteMirror.tsx
import { useState as useState21 } from "react";
import { NoticeBox as NoticeBox3 } from "tgui-core/components";

// tgui-bridge/mirror/AnswerButtons.tsx
import { jsx as jsx49, jsxs as jsxs37 } from "react/jsx-runtime";
function ApprovalButtons({ data: { token }, act, shown }) {
  const answer = (action) => ({
    disabled: !token || !shown,
    onClick: () => act(action, { token })
  });
  return /* @__PURE__ */ jsxs37("div", {
    className: "GraffitiMirror__choices",
    children: [
      /* @__PURE__ */ jsx49(Button, {
        icon: "check",
        color: "good",
        ...answer("accept"),
        children: "Accept for this round"
      }),
      /* @__PURE__ */ jsx49(Button, {
        icon: "floppy-disk",
        color: "good",
        ...answer("acceptPermanent"),
        children: "Accept permanently"
      }),
      /* @__PURE__ */ jsx49(Button, {
        icon: "download",
        ...answer("export"),
        children: "Export"
      }),
      /* @__PURE__ */ jsx49(Button, {
        icon: "xmark",
        color: "bad",
        onClick: () => act("decline"),
        children: "Decline"
      })
    ]
  });
}
function ResultButtons({ data: { canSave, saveState }, act }) {
  return /* @__PURE__ */ jsxs37("div", {
    className: "GraffitiMirror__choices",
    children: [
      /* @__PURE__ */ jsx49(Button, {
        icon: "floppy-disk",
        color: "good",
        disabled: !canSave || saveState === "saved",
        onClick: () => act("save"),
        children: "Save for future rounds"
      }),
      /* @__PURE__ */ jsx49(Button, {
        icon: "check",
        onClick: () => act("close"),
        children: "Done"
      })
    ]
  });
}

// tgui-bridge/mirror/Comparison.tsx
import { useState as useState20 } from "react";
import { Icon as Icon11 } from "tgui-core/components";
import { jsx as jsx50, jsxs as jsxs38, Fragment as Fragment12 } from "react/jsx-runtime";
var TILE = { width: 32, height: 32 };
function Comparison({ before, after }) {
  const [split, setSplit] = useState20(50);
  const [sizes, setSizes] = useState20({ Before: TILE, After: TILE });
  const divider = before ? split : 0;
  const picture = (side, source) => /* @__PURE__ */ jsx50("div", {
    className: `Graffiti-cover GraffitiMirror__side GraffitiMirror__side--${side.toLowerCase()}`,
    children: /* @__PURE__ */ jsx50("img", {
      alt: side,
      src: source,
      style: { "--width": sizes[side].width },
      onLoad: ({ currentTarget: { naturalWidth: width, naturalHeight: height } }) => setSizes((known) => ({ ...known, [side]: { width, height } }))
    })
  });
  const layout = {
    "--split": `${divider}%`,
    "--columns": Math.max(sizes.Before.width, sizes.After.width),
    "--rows": Math.max(sizes.Before.height, sizes.After.height)
  };
  return /* @__PURE__ */ jsxs38("div", {
    className: "GraffitiMirror__glass",
    style: layout,
    children: [
      picture("After", after),
      before && /* @__PURE__ */ jsxs38(Fragment12, {
        children: [
          picture("Before", before),
          /* @__PURE__ */ jsx50("input", {
            type: "range",
            className: "Graffiti-cover",
            "aria-label": "Before and after",
            "aria-valuetext": `${split}% before`,
            value: split,
            onChange: (event) => setSplit(Number(event.target.value))
          }),
          /* @__PURE__ */ jsx50("div", {
            className: "GraffitiMirror__divider",
            children: /* @__PURE__ */ jsx50(Icon11, {
              name: "left-right"
            })
          }),
          /* @__PURE__ */ jsxs38("div", {
            className: "GraffitiMirror__ends",
            children: [
              /* @__PURE__ */ jsx50(Button, {
                pressed: split === 100,
                onClick: () => setSplit(split === 100 ? 50 : 100),
                children: "Before"
              }),
              /* @__PURE__ */ jsx50(Button, {
                pressed: split === 0,
                onClick: () => setSplit(split === 0 ? 50 : 0),
                children: "After"
              })
            ]
          })
        ]
      })
    ]
  });
}

// tgui-bridge/mirror/data.ts
function hasGlass({ mode, after, graffitiProtocol }) {
  const isFromNativeLibrary = graffitiProtocol !== undefined;
  return mode !== "result" || isFromNativeLibrary || Object.values(after ?? []).some(Boolean);
}
function customSpriteMirrorSize(data) {
  return hasGlass(data) ? { width: 520, height: 640 } : { width: 420, height: 240 };
}
function pictureOf(pictures, view) {
  return (Array.isArray(pictures) ? undefined : pictures?.[view]) || undefined;
}

// tgui-bridge/windows/CustomSpriteMirror.tsx
import { jsx as jsx51, jsxs as jsxs39, Fragment as Fragment13 } from "react/jsx-runtime";
function headline({ mode, label, artistName, restoration }) {
  const work = plainText2(label).toLowerCase() || "look";
  if (mode === "result")
    return `Your ${work} is ${restoration ? "restored" : "finished"}.`;
  const artist = plainText2(artistName) || "Someone";
  return `${artist} wants to ${restoration ? "restore your previous" : "give you this"} ${work}.`;
}
function CustomSpriteMirror(props) {
  return protocolNotice(props.data) ?? /* @__PURE__ */ jsx51(Mirror, {
    ...props
  });
}
function Mirror({ data, act }) {
  const { mode, changes, timeout, saveMessage } = data;
  const [turned, setTurned] = useState21(null);
  const view = turned ?? data.visibleView ?? "2";
  const after = pictureOf(data.after, view);
  const failed = data.messageError || data.saveState === "error";
  return /* @__PURE__ */ jsxs39("div", {
    className: "Graffiti-window GraffitiMirror",
    children: [
      typeof timeout === "number" && /* @__PURE__ */ jsx51("progress", {
        className: "GraffitiMirror__time",
        "aria-label": "Time left",
        value: timeout
      }),
      mode && /* @__PURE__ */ jsxs39("div", {
        className: "Graffiti-panel GraffitiMirror__about",
        children: [
          /* @__PURE__ */ jsx51("b", {
            className: "Graffiti-text",
            children: headline(data)
          }),
          changes && changes.length > 0 && /* @__PURE__ */ jsx51("div", {
            children: `This changes: ${changes.join(", ")}.`
          }),
          /* @__PURE__ */ jsx51("div", {
            className: "Graffiti-quiet",
            children: mode === "result" ? "It lasts for this round, unless you save it to your character." : "Look at every side. Closing the mirror or running out of time declines."
          }),
          /* @__PURE__ */ jsxs39("div", {
            className: "Graffiti-quiet",
            children: [
              mode === "result" ? "Saving" : "Accepting permanently saves it to your character, and",
              " ",
              "keeps the style that it replaces, for you to restore."
            ]
          })
        ]
      }),
      hasGlass(data) ? /* @__PURE__ */ jsxs39(Fragment13, {
        children: [
          /* @__PURE__ */ jsx51(Tabs, {
            fluid: true,
            label: "View",
            tabs: VIEWS,
            selected: view,
            onSelect: (dir) => {
              setTurned(dir);
              act("setView", { dir });
            }
          }),
          after ? /* @__PURE__ */ jsx51(Comparison, {
            before: pictureOf(data.before, view),
            after
          }) : /* @__PURE__ */ jsx51("div", {
            className: "Graffiti-panel Graffiti-scroll",
            children: /* @__PURE__ */ jsx51(Empty, {
              icon: "hourglass-half",
              title: "Waiting for the picture…"
            })
          })
        ]
      }) : /* @__PURE__ */ jsx51("div", {
        className: "Graffiti-scroll"
      }),
      saveMessage && /* @__PURE__ */ jsx51("div", {
        role: failed ? "alert" : "status",
        children: /* @__PURE__ */ jsx51(NoticeBox3, {
          mb: 0,
          color: failed ? "bad" : "good",
          children: plainText2(saveMessage)
        })
      }),
      mode === "result" ? /* @__PURE__ */ jsx51(ResultButtons, {
        data,
        act
      }) : /* @__PURE__ */ jsx51(ApprovalButtons, {
        data,
        act,
        shown: after !== undefined
      })
    ]
  });
}
// tgui-bridge/windows/GraffitiAdminPanel.tsx
import { useState as useState22 } from "react";

// tgui-bridge/manager/DeletePanel.tsx
import { jsx as jsx52, jsxs as jsxs40 } from "react/jsx-runtime";
function targetCkey(selection, search) {
  const owners = new Set(selection.map(({ ckey }) => ckey));
  if (owners.size > 0)
    return owners.size === 1 ? selection[0].ckey : null;
  return /^[a-z0-9]+$/i.test(search) ? search.toLowerCase() : null;
}
function DeletePanel({ selection, search, act }) {
  const pids = Array.from(new Set(selection.map(({ pid }) => pid)));
  const ckey = targetCkey(selection, search);
  return /* @__PURE__ */ jsxs40("div", {
    className: "Graffiti-panel GraffitiManager__deletions",
    children: [
      /* @__PURE__ */ jsxs40("div", {
        className: "Graffiti-quiet",
        children: [
          pids.length,
          " selected"
        ]
      }),
      /* @__PURE__ */ jsx52("div", {
        className: "Graffiti-bar",
        children: /* @__PURE__ */ jsx52(Button, {
          icon: "trash",
          color: "bad",
          disabled: pids.length === 0,
          onClick: () => act("delete", { pids }),
          children: "Delete selected"
        })
      }),
      /* @__PURE__ */ jsxs40("div", {
        className: "Graffiti-quiet Graffiti-text",
        children: [
          "Player: ",
          ckey ? /* @__PURE__ */ jsx52("b", {
            children: ckey
          }) : "select one player's art, or search for a ckey"
        ]
      }),
      /* @__PURE__ */ jsxs40("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx52(Button, {
            color: "bad",
            disabled: !ckey,
            onClick: () => act("deleteCkeyMap", { ckey }),
            children: "Delete player's on this map"
          }),
          /* @__PURE__ */ jsx52(Button, {
            color: "bad",
            disabled: !ckey,
            tooltip: "On every map, and their library too.",
            onClick: () => act("deleteCkeyAll", { ckey }),
            children: "Delete player's everywhere"
          })
        ]
      }),
      /* @__PURE__ */ jsx52("div", {
        className: "Graffiti-quiet",
        children: "Everyone's"
      }),
      /* @__PURE__ */ jsxs40("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx52(Button, {
            color: "bad",
            onClick: () => act("clearMap"),
            children: "Clear this map"
          }),
          /* @__PURE__ */ jsx52(Button, {
            color: "bad",
            onClick: () => act("clearAll"),
            children: "Clear all maps"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/manager/details.tsx
import { jsx as jsx53, jsxs as jsxs41, Fragment as Fragment14 } from "react/jsx-runtime";
var STATES = {
  shown: ["Shown", "On its tile, and saved with the map."],
  dormant: ["Dormant", "Saved with the map, but not on a tile this round."],
  round_only: ["Round only", "Gone when the round ends."]
};
function State({ row }) {
  const [label, meaning] = STATES[row.state] ?? [row.state];
  return /* @__PURE__ */ jsx53("span", {
    className: `GraffitiManager__state GraffitiManager__state--${row.state}`,
    title: meaning,
    children: label
  });
}
function Location({ row }) {
  return /* @__PURE__ */ jsxs41(Fragment14, {
    children: [
      /* @__PURE__ */ jsx53("div", {
        className: "Graffiti-text",
        children: row.area?.replace(/^\/area\//, "") || "Unknown area"
      }),
      /* @__PURE__ */ jsx53("div", {
        className: "Graffiti-quiet",
        children: `${row.x ?? "?"}, ${row.y ?? "?"}, ${row.z ?? "?"}`
      })
    ]
  });
}
function placedAt({ at }) {
  const time = localTime(at);
  return time ? `${time.day} ${time.clock}` : "Unknown";
}
function Actions({ pid, act }) {
  return /* @__PURE__ */ jsxs41("div", {
    className: "Graffiti-bar",
    children: [
      /* @__PURE__ */ jsx53(Button, {
        icon: "location-arrow",
        tooltip: "Teleport to its tile.",
        onClick: () => act("jump", { pid }),
        children: "Jump"
      }),
      /* @__PURE__ */ jsx53(Button, {
        icon: "trash",
        label: "Delete",
        color: "bad",
        onClick: () => act("delete", { pids: [pid] })
      })
    ]
  });
}

// tgui-bridge/manager/PlacementDialog.tsx
import { jsx as jsx54, jsxs as jsxs42 } from "react/jsx-runtime";
function wholePiece(row, rows) {
  const { pid, ckey, x, y, z } = row;
  if (x === null)
    return [row];
  const piece = rows.filter((one) => one.pid === pid && one.ckey === ckey);
  return [x - 1, x, x + 1].flatMap((column) => column === x ? row : piece.find((one) => one.x === column && one.y === y && one.z === z) ?? []);
}
function PlacementDialog({ row, rows, onClose, act }) {
  const title = `Graffiti by ${row.ckey}`;
  return /* @__PURE__ */ jsxs42(Dialog, {
    title,
    className: "GraffitiManager__view",
    buttons: /* @__PURE__ */ jsx54(Button, {
      icon: "xmark",
      onClick: onClose,
      children: "Close"
    }),
    onClose,
    children: [
      /* @__PURE__ */ jsx54("div", {
        className: "Graffiti-wall",
        children: wholePiece(row, rows).map((half) => /* @__PURE__ */ jsx54(Thumbnail, {
          art: half.art,
          label: title,
          scale: 10
        }, half.x))
      }),
      /* @__PURE__ */ jsxs42("div", {
        className: "GraffitiManager__facts",
        children: [
          /* @__PURE__ */ jsxs42("div", {
            children: [
              /* @__PURE__ */ jsx54("div", {
                className: "Graffiti-text",
                children: plainText2(row.who)
              }),
              /* @__PURE__ */ jsx54("div", {
                className: "Graffiti-quiet",
                children: placedAt(row)
              })
            ]
          }),
          /* @__PURE__ */ jsx54("div", {
            children: /* @__PURE__ */ jsx54(Location, {
              row
            })
          }),
          /* @__PURE__ */ jsx54(State, {
            row
          }),
          /* @__PURE__ */ jsx54(Actions, {
            pid: row.pid,
            act
          }),
          /* @__PURE__ */ jsxs42("div", {
            className: "GraffitiManager__id Graffiti-quiet",
            title: "The admin log names it by this.",
            children: [
              "Id: ",
              /* @__PURE__ */ jsx54("span", {
                className: "Graffiti-text",
                children: row.pid
              })
            ]
          })
        ]
      })
    ]
  });
}

// tgui-bridge/manager/PlacementTable.tsx
import { classes as classes9 } from "tgui-core/react";
import { jsx as jsx55, jsxs as jsxs43 } from "react/jsx-runtime";
function keyRows(rows) {
  const keyed = new Map;
  for (const row of rows) {
    let key = JSON.stringify([row.pid, row.x, row.y, row.z]);
    while (keyed.has(key))
      key += "+";
    keyed.set(key, row);
  }
  return keyed;
}
function PlacementTable({ rows, selected, onSelect, onView, onSearch, act }) {
  const pids = Array.from(rows.values(), ({ pid }) => pid);
  return /* @__PURE__ */ jsxs43("table", {
    className: "GraffitiManager__table",
    "aria-label": "Placements",
    children: [
      /* @__PURE__ */ jsx55("thead", {
        children: /* @__PURE__ */ jsxs43("tr", {
          children: [
            /* @__PURE__ */ jsx55("th", {
              children: /* @__PURE__ */ jsx55(Checkbox, {
                label: "Select all on this page",
                checked: pids.every((pid) => selected.includes(pid)),
                onChange: (checked) => onSelect(checked ? pids : [])
              })
            }),
            ["Art", "Painter", "Location", "Placed", "State", "Actions"].map((title) => /* @__PURE__ */ jsx55("th", {
              children: title
            }, title))
          ]
        })
      }),
      /* @__PURE__ */ jsx55("tbody", {
        children: Array.from(rows, ([key, row]) => {
          const { pid, ckey } = row;
          const checked = selected.includes(pid);
          return /* @__PURE__ */ jsxs43("tr", {
            className: classes9([checked && "GraffitiManager__row--selected"]),
            children: [
              /* @__PURE__ */ jsx55("td", {
                children: /* @__PURE__ */ jsx55(Checkbox, {
                  label: "Select",
                  tooltip: "",
                  checked,
                  onChange: (on) => onSelect(on ? [...selected, pid] : selected.filter((one) => one !== pid))
                })
              }),
              /* @__PURE__ */ jsx55("td", {
                children: /* @__PURE__ */ jsx55("button", {
                  type: "button",
                  className: "Graffiti-link Graffiti-wall Graffiti-control",
                  "aria-label": "View larger",
                  title: "View larger",
                  onClick: () => onView(key),
                  children: /* @__PURE__ */ jsx55(Thumbnail, {
                    art: row.art
                  })
                })
              }),
              /* @__PURE__ */ jsxs43("td", {
                children: [
                  /* @__PURE__ */ jsx55("button", {
                    type: "button",
                    className: "Graffiti-link Graffiti-text Graffiti-control GraffitiManager__ckey",
                    "aria-label": `Search for ${ckey}`,
                    title: "List this player's graffiti",
                    onClick: () => onSearch(ckey),
                    children: ckey
                  }),
                  /* @__PURE__ */ jsx55("div", {
                    className: "Graffiti-text",
                    children: plainText2(row.who)
                  })
                ]
              }),
              /* @__PURE__ */ jsx55("td", {
                children: /* @__PURE__ */ jsx55(Location, {
                  row
                })
              }),
              /* @__PURE__ */ jsx55("td", {
                children: placedAt(row)
              }),
              /* @__PURE__ */ jsx55("td", {
                children: /* @__PURE__ */ jsx55(State, {
                  row
                })
              }),
              /* @__PURE__ */ jsx55("td", {
                children: /* @__PURE__ */ jsx55(Actions, {
                  pid,
                  act
                })
              })
            ]
          }, key);
        })
      })
    ]
  });
}

// tgui-bridge/windows/GraffitiAdminPanel.tsx
import { jsx as jsx56, jsxs as jsxs44 } from "react/jsx-runtime";
var ORDERS2 = { date: "Date", ckey: "Ckey", area: "Area" };
function GraffitiAdminPanel(props) {
  return protocolNotice(props.data) ?? /* @__PURE__ */ jsx56(Manager, {
    ...props
  });
}
function Manager({ data, act }) {
  const { rows = [], total = 0, page = 1, pageSize, sort, mapName } = data;
  const search = plainText2(data.search);
  const pages = pageSize ? Math.max(1, Math.ceil(total / pageSize)) : 1;
  const keyed = keyRows(rows);
  const [typed, setTyped] = useState22(null);
  const [viewed, setViewed] = useState22(null);
  const [ticked, setTicked] = useState22([]);
  const selection = rows.filter(({ pid }) => ticked.includes(pid));
  const viewedRow = viewed === null ? undefined : keyed.get(viewed);
  const listed = ticked.filter((pid) => selection.some((row) => row.pid === pid));
  if (listed.length < ticked.length)
    setTicked(listed);
  if (viewed !== null && !viewedRow)
    setViewed(null);
  const query = (action, params) => {
    setTicked([]);
    act(action, params);
  };
  const find = (text2) => {
    setTyped(text2);
    query("search", { text: text2 });
  };
  const text = typed ?? search;
  return /* @__PURE__ */ jsxs44("div", {
    className: "Graffiti-window GraffitiManager",
    children: [
      /* @__PURE__ */ jsxs44("div", {
        className: "Graffiti-panel Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx56(TextInput, {
            label: "Search by ckey or name",
            value: text,
            limit: MAX_SEARCH,
            onChange: setTyped,
            onEnter: () => find(text),
            onEscape: () => setTyped(null)
          }),
          /* @__PURE__ */ jsx56(Button, {
            icon: "magnifying-glass",
            label: "Search",
            onClick: () => find(text)
          }),
          /* @__PURE__ */ jsx56(Button, {
            icon: "xmark",
            label: "Clear search",
            disabled: !search,
            onClick: () => find("")
          }),
          /* @__PURE__ */ jsx56(SortButtons, {
            orders: ORDERS2,
            selected: sort,
            onSelect: (key) => query("sort", { key })
          }),
          /* @__PURE__ */ jsx56(Button, {
            icon: "rotate",
            onClick: () => act("refresh"),
            children: "Refresh"
          })
        ]
      }),
      /* @__PURE__ */ jsxs44("div", {
        className: "Graffiti-panel Graffiti-bar Graffiti-listHeading GraffitiManager__heading",
        children: [
          /* @__PURE__ */ jsx56("b", {
            className: "Graffiti-text",
            children: mapName
          }),
          /* @__PURE__ */ jsxs44("output", {
            className: "Graffiti-grow Graffiti-quiet Graffiti-text",
            children: [
              counted(total, "placement"),
              search && ` matching “${search}”`
            ]
          }),
          /* @__PURE__ */ jsx56(Button, {
            icon: "chevron-left",
            label: "Previous page",
            disabled: page <= 1,
            onClick: () => query("page", { n: page - 1 })
          }),
          /* @__PURE__ */ jsx56("span", {
            className: "GraffitiManager__page",
            children: `Page ${page} of ${pages}`
          }),
          /* @__PURE__ */ jsx56(Button, {
            icon: "chevron-right",
            label: "Next page",
            disabled: page >= pages,
            onClick: () => query("page", { n: page + 1 })
          })
        ]
      }),
      /* @__PURE__ */ jsx56("div", {
        className: "Graffiti-scroll GraffitiManager__list",
        children: rows.length > 0 ? /* @__PURE__ */ jsx56(PlacementTable, {
          rows: keyed,
          selected: listed,
          onSelect: setTicked,
          onView: setViewed,
          onSearch: find,
          act
        }) : !data.rows ? /* @__PURE__ */ jsx56(Empty, {
          icon: "hourglass-half",
          title: "Waiting for the list…"
        }) : search ? /* @__PURE__ */ jsx56(Empty, {
          icon: "magnifying-glass",
          title: "No graffiti matches"
        }) : /* @__PURE__ */ jsx56(Empty, {
          icon: "broom",
          title: "No graffiti on this map"
        })
      }, `${page} ${sort} ${search}`),
      /* @__PURE__ */ jsx56(DeletePanel, {
        selection,
        search,
        act
      }),
      viewedRow && /* @__PURE__ */ jsx56(PlacementDialog, {
        row: viewedRow,
        rows,
        onClose: () => setViewed(null),
        act
      })
    ]
  });
}
// tgui-bridge/windows/GraffitiEditor.tsx
import { useLayoutEffect as useLayoutEffect12 } from "react";

// tgui-bridge/graffiti/PreviewRenderer.ts
var DARKNESS = "rgb(0 0 0 / 0.9)";

class PreviewRenderer {
  client;
  background = null;
  preview = null;
  tiles = [];
  lightsOff = false;
  merged = document.createElement("canvas");
  scratch = document.createElement("canvas");
  constructor(client) {
    this.client = client;
    client.changed.listen(() => this.drawPaint());
  }
  drawAll() {
    const context = this.background && putPixels(this.background, this.client.state);
    this.client.read(() => {
      this.tiles.forEach((art, tile) => {
        if (art)
          context?.drawImage(this.drawArt(art), tile * GRAFFITI_WIDTH, 0);
      });
    });
    this.drawPaint();
  }
  drawPaint() {
    this.client.read((workspace) => this.preview && this.drawPreview(this.preview, workspace));
  }
  drawArt(art) {
    const size = { width: art.w, height: GRAFFITI_HEIGHT };
    putPixels(this.scratch, size, (into) => artToRgba(art, "shown", into));
    return this.scratch;
  }
  drawPreview(preview, workspace) {
    const { state } = this.client;
    const context = putPixels(preview, state, (into) => workspace.flatRgba({ into }));
    if (!context)
      return;
    if (this.background && this.tiles.some(Boolean)) {
      context.globalCompositeOperation = "destination-over";
      context.drawImage(this.background, 0, 0);
    }
    if (!this.lightsOff)
      return;
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = DARKNESS;
    context.fillRect(0, 0, state.width, state.height);
    const glowing = putPixels(this.merged, state, (into) => workspace.flatRgba({ into }));
    if (!glowing)
      return;
    const art = workspace.toArt();
    glowing.globalCompositeOperation = "destination-in";
    glowing.drawImage(this.drawArt({ ...art, pal: "#ffffffff", grid: art.glow }), 0, 0);
    context.globalCompositeOperation = "source-over";
    context.drawImage(this.merged, 0, 0);
  }
}

// tgui-bridge/graffiti/GraffitiController.ts
class GraffitiController extends EditorController {
  previewRenderer = new PreviewRenderer(this.client);
  palette = [];
  isSurface = false;
  constructor(act, patches) {
    super(act, patches);
    this.client.changed.listen(() => {
      const present = new Set(this.client.state.palette);
      this.palette = [...new Set([...this.palette.filter((one) => present.has(one)), ...present])];
    });
  }
  receive(data) {
    this.isSurface = data.graffiti.kind === "surface";
    super.receive(data);
  }
  setWide(isWide, confirm = false) {
    let losesPaint = false;
    const width = isWide ? GRAFFITI_WIDE_WIDTH : GRAFFITI_WIDTH;
    if (!this.tools.commit())
      return true;
    this.client.edit((workspace) => {
      try {
        workspace.send("setWidth", confirm ? { width, confirm } : { width });
      } catch (error) {
        losesPaint = error instanceof GraffitiError && error.code === "loses_paint";
        if (!losesPaint)
          throw error;
      }
    });
    return !losesPaint;
  }
  pickColor(point) {
    const { id } = this.layer;
    const color = this.client.read((workspace) => workspace.colorAt(point, id) ?? workspace.colorAt(point));
    if (color)
      this.brush.choose(color);
  }
  requestSound() {
    if (this.isSurface)
      this.client.send("drawing");
  }
}

// tgui-bridge/graffiti/GraffitiLayout.tsx
import { Section as Section7 } from "tgui-core/components";

// tgui-bridge/editor/ColorPicker.tsx
import { useEffect as useEffect11, useRef as useRef18, useState as useState23 } from "react";
import { clamp01 } from "tgui-core/math";
import { jsx as jsx57, jsxs as jsxs45 } from "react/jsx-runtime";
var KEY_PAUSE = 300;
var percent2 = (fraction) => `${Math.round(fraction * 100)}%`;
function ColorPicker({ brush, detached }) {
  const version = useSignal(brush.changed);
  const [own, setOwn] = useState23(() => ({ hsva: toHsva(brush.color), version }));
  const isOwn = own.version === version || toColor(own.hsva) === brush.color;
  const hsva = isOwn ? own.hsva : toHsva(brush.color, own.hsva.hue);
  const color = toColor(hsva);
  const solid = color.slice(0, 7);
  const timer = useRef18(undefined);
  useEffect11(() => () => clearTimeout(timer.current), []);
  const commit = () => {
    clearTimeout(timer.current);
    brush.commit();
  };
  const commitSoon = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(commit, KEY_PAUSE);
  };
  const change = (part) => {
    const next = { ...hsva, ...part };
    if (!detached)
      brush.mix(toColor(next));
    setOwn({ hsva: next, version: brush.changed.version() });
  };
  const point = ([x, y]) => change({ saturation: clamp01(x), value: clamp01(1 - y) });
  const pad = usePointer({
    down: point,
    drag: (samples) => point(samples[samples.length - 1]),
    up: commit,
    cancel: commit
  });
  const nudge = (event) => {
    const step = ARROWS[event.key];
    if (!step)
      return;
    event.preventDefault();
    point([hsva.saturation + step[0] / 50, 1 - hsva.value + step[1] / 50]);
    commitSoon();
  };
  const bar = { onPointerUp: commit, onKeyDown: commitSoon, onBlur: commit };
  return /* @__PURE__ */ jsxs45("div", {
    className: "PaintPicker",
    children: [
      /* @__PURE__ */ jsx57("div", {
        className: "PaintPicker__pad",
        role: "slider",
        tabIndex: 0,
        "aria-label": "Saturation and brightness",
        "aria-valuenow": Math.round(hsva.saturation * 100),
        "aria-valuetext": `Saturation ${percent2(hsva.saturation)}, brightness ${percent2(hsva.value)}`,
        style: { backgroundColor: `hsl(${hsva.hue} 100% 50%)` },
        onKeyDown: nudge,
        onBlur: commit,
        ...pad,
        children: /* @__PURE__ */ jsx57("div", {
          className: "PaintPicker__spot",
          style: { left: percent2(hsva.saturation), bottom: percent2(hsva.value), background: solid }
        })
      }),
      /* @__PURE__ */ jsx57("input", {
        type: "range",
        ...bar,
        className: "PaintPicker__bar PaintPicker__bar--hue",
        "aria-label": "Hue",
        max: 360,
        value: Math.round(hsva.hue),
        onChange: (event) => change({ hue: Number(event.target.value) })
      }),
      /* @__PURE__ */ jsx57("input", {
        type: "range",
        ...bar,
        className: "PaintPicker__bar PaintPicker__bar--alpha",
        "aria-label": "Opacity",
        "aria-valuetext": percent2(hsva.opacity),
        min: MIN_OPACITY * 100,
        max: 100,
        value: Math.round(hsva.opacity * 100),
        style: { color: solid },
        onChange: (event) => change({ opacity: Number(event.target.value) / 100 })
      }),
      /* @__PURE__ */ jsxs45("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx57("span", {
            className: "PaintPicker__sample PaintEditor__paint",
            style: { color: shownColor(color) }
          }),
          /* @__PURE__ */ jsx57(CommitInput, {
            label: "Hex colour",
            monospace: true,
            value: solid,
            onCommit: (text) => {
              const typed = readHex(text);
              if (!typed)
                return;
              change({ ...toHsva(typed, hsva.hue), opacity: hsva.opacity });
              commit();
            }
          }),
          /* @__PURE__ */ jsxs45("span", {
            className: "Graffiti-quiet PaintEditor__end",
            children: [
              "Opacity ",
              percent2(hsva.opacity)
            ]
          })
        ]
      })
    ]
  });
}

// tgui-bridge/graffiti/Canvases.tsx
import { useLayoutEffect as useLayoutEffect11, useRef as useRef19, useState as useState24 } from "react";
import { Section as Section6 } from "tgui-core/components";
import { jsx as jsx58, jsxs as jsxs46, Fragment as Fragment15 } from "react/jsx-runtime";
function Layers({ controller, data }) {
  const tiles = data.graffitiBackground;
  const { previewRenderer, client, tools } = controller;
  const { width, layers } = client.state;
  const background = useRef19(null);
  useLayoutEffect11(() => {
    Object.assign(previewRenderer, { background: background.current, tiles: tiles ?? [] });
    previewRenderer.drawAll();
  }, [previewRenderer, tiles, width]);
  return /* @__PURE__ */ jsxs46(Fragment15, {
    children: [
      /* @__PURE__ */ jsx58("canvas", {
        ref: background,
        "data-layer": "beneath"
      }),
      layers.map(({ id }) => /* @__PURE__ */ jsx58(LayerCanvas, {
        controller,
        id,
        dimOthers: tools.settings.dimOthers
      }, id))
    ]
  });
}
var ZOOM = 2;
function Preview2({ controller: { previewRenderer, client } }) {
  const [lightsOff, setLightsOff] = useState24(false);
  const toggle2 = () => setLightsOff(!lightsOff);
  const canvas = useRef19(null);
  useLayoutEffect11(() => {
    Object.assign(previewRenderer, { preview: canvas.current, lightsOff });
    previewRenderer.drawAll();
  }, [previewRenderer, lightsOff]);
  return /* @__PURE__ */ jsx58(Section6, {
    title: "Preview",
    buttons: /* @__PURE__ */ jsx58(ToolButton, {
      label: "Lights off",
      icon: "moon",
      pressed: lightsOff,
      onClick: toggle2
    }),
    children: /* @__PURE__ */ jsx58("div", {
      className: "GraffitiEditor__preview",
      "data-dark": lightsOff,
      children: /* @__PURE__ */ jsx58("canvas", {
        ref: canvas,
        role: "img",
        "aria-label": "Preview",
        style: { width: client.state.width * ZOOM, height: GRAFFITI_HEIGHT * ZOOM }
      })
    })
  });
}

// tgui-bridge/graffiti/Commands.tsx
import { useRef as useRef21 } from "react";

// tgui-bridge/graffiti/pictureFiles.ts
import { useEffect as useEffect12, useRef as useRef20 } from "react";
var canImport = ({ client }) => Boolean(client.state.tools & TOOL_FLAG.select);
function describe2({ sourceWidth, sourceHeight, scaled, reduced }) {
  const changes = [
    scaled && `scaled from ${sourceWidth} × ${sourceHeight}`,
    reduced && "reduced to the colours left"
  ].filter(Boolean);
  const fate = changes.join(" and ") || "kept exactly";
  return `The picture was ${fate}. Drag it about, then Enter places it or Esc drops it.`;
}
async function importPicture(controller, file) {
  const { client, tools } = controller;
  if (!canImport(controller))
    return client.notify("Pictures can be imported only in the studio.", "bad");
  const bytes = await file.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer().catch(() => null);
  if (!bytes)
    return client.notify("That file could not be read.", "bad");
  if (!tools.commit())
    return;
  client.edit(({ width, colors }) => {
    const picture = fitPicture(new Uint8Array(bytes), { width, colors });
    if (tools.paste(picture.clip))
      client.notify(describe2(picture));
  });
}
function exportPicture({ client, tools }) {
  if (!tools.commit())
    return;
  client.edit((workspace) => {
    artToPng(workspace.toArt()).then((png) => Byond.saveBlob(png, "graffiti.png", ".png")).catch(() => client.notify("The picture was not saved.", "bad"));
  });
}
function usePictureFiles(controller) {
  const isCopyNewest = useRef20(false);
  useEffect12(() => {
    const leave = () => {
      isCopyNewest.current = false;
    };
    const paste = (event) => {
      if (isTyping(event))
        return;
      const file = event.clipboardData?.files[0];
      if (file)
        importPicture(controller, file);
      else if (canImport(controller))
        controller.tools.paste();
    };
    window.addEventListener("blur", leave);
    document.addEventListener("paste", paste);
    const stop = controller.tools.copied.listen(() => {
      isCopyNewest.current = true;
    });
    return () => {
      stop();
      window.removeEventListener("blur", leave);
      document.removeEventListener("paste", paste);
    };
  }, [controller]);
  return {
    pasteKey() {
      if (isCopyNewest.current)
        controller.tools.paste();
      return isCopyNewest.current;
    },
    dropTarget: {
      onDragOver: (event) => event.preventDefault(),
      onDrop(event) {
        event.preventDefault();
        const file = event.dataTransfer.files[0];
        if (file)
          importPicture(controller, file);
      }
    }
  };
}

// tgui-bridge/graffiti/Commands.tsx
import { jsx as jsx59, jsxs as jsxs47, Fragment as Fragment16 } from "react/jsx-runtime";
function Commands({ controller, data }) {
  const isStudio = data.graffiti.kind === "studio";
  const { client } = controller;
  const { painted } = client.state;
  const { id } = controller.layer;
  const fileInput = useRef21(null);
  return /* @__PURE__ */ jsxs47(Fragment16, {
    children: [
      isStudio && /* @__PURE__ */ jsxs47(Fragment16, {
        children: [
          /* @__PURE__ */ jsx59(HistoryButtons, {
            controller
          }),
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Clear layer",
            icon: "broom",
            danger: true,
            disabled: !painted.includes(id),
            onClick: () => controller.commitAndSend("clear", { dir: "2", layer: id })
          })
        ]
      }),
      /* @__PURE__ */ jsx59("span", {
        className: "PaintEditor__end"
      }),
      /* @__PURE__ */ jsxs47(Group, {
        label: "Pictures",
        children: [
          isStudio && /* @__PURE__ */ jsx59(ToolButton, {
            label: "Import PNG",
            hint: "Put a picture on this layer. You can also drop or paste one",
            icon: "image",
            onClick: () => fileInput.current?.click()
          }),
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Export PNG",
            icon: "download",
            disabled: painted.length === 0 && !client.selection?.floating,
            onClick: () => exportPicture(controller)
          })
        ]
      }),
      isStudio && /* @__PURE__ */ jsxs47(Group, {
        label: "Piece files",
        children: [
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Import",
            hint: "Add a piece's file to your library",
            icon: "file-import",
            onClick: () => client.send("importPiece")
          }),
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Export",
            hint: "Download the saved piece, with its layers",
            icon: "file-export",
            onClick: () => controller.commitAndSend("exportPiece")
          })
        ]
      }),
      /* @__PURE__ */ jsx59("input", {
        ref: fileInput,
        type: "file",
        accept: "image/png",
        hidden: true,
        onChange: ({ target }) => {
          const file = target.files?.[0];
          if (file)
            importPicture(controller, file);
          target.value = "";
        }
      })
    ]
  });
}

// tgui-bridge/graffiti/LayerPanel.tsx
import { useState as useState25 } from "react";
import { jsx as jsx60, jsxs as jsxs48 } from "react/jsx-runtime";
function LayerPanel({ controller, data: { graffiti } }) {
  const isStudio = graffiti.kind === "studio";
  const { layer, client } = controller;
  const { layers, width, colors } = client.state;
  const { id } = layer;
  const [isAsking, setAsking] = useState25(false);
  const isWide = width > GRAFFITI_WIDTH;
  const isFixed = !isStudio && colors.length > 0;
  return /* @__PURE__ */ jsxs48("div", {
    className: "PaintEditor__row PaintEditor__panel",
    children: [
      /* @__PURE__ */ jsx60("span", {
        className: "Graffiti-quiet",
        children: "Layer"
      }),
      /* @__PURE__ */ jsx60(CommitInput, {
        label: "Layer name",
        value: plainText2(layer.name),
        limit: GRAFFITI_MAX_LAYER_NAME,
        onCommit: (name) => client.send("layerRename", { id, name })
      }, id),
      /* @__PURE__ */ jsx60(ToolButton, {
        label: "Glow",
        hint: "This layer's paint shows in the dark",
        icon: "lightbulb",
        pressed: Boolean(layer.glow),
        onClick: () => client.send("layerGlow", { id, enabled: !layer.glow })
      }),
      /* @__PURE__ */ jsxs48(Group, {
        label: "Layer order",
        children: [
          /* @__PURE__ */ jsx60(IconButton, {
            label: "Move layer down",
            icon: "arrow-down",
            disabled: layer === layers[0],
            onClick: () => controller.commitAndSend("layerMove", { id, delta: -1 })
          }),
          /* @__PURE__ */ jsx60(IconButton, {
            label: "Move layer up",
            icon: "arrow-up",
            disabled: layer === layers.at(-1),
            onClick: () => controller.commitAndSend("layerMove", { id, delta: 1 })
          })
        ]
      }),
      isStudio && /* @__PURE__ */ jsx60(IconButton, {
        label: "Remove layer",
        icon: "trash",
        danger: true,
        disabled: layers.length === 1,
        onClick: () => controller.removeLayer("layerRemove")
      }),
      /* @__PURE__ */ jsx60("span", {
        className: "PaintEditor__end"
      }),
      !graffiti.oneTile && /* @__PURE__ */ jsx60(Checkbox, {
        tooltip: isFixed ? "The width is fixed once there is paint" : "Changing this empties the undo history",
        checked: isWide,
        disabled: isFixed,
        onChange: (wide) => setAsking(!controller.setWide(wide)),
        children: "Two tiles wide"
      }),
      isAsking && isWide && /* @__PURE__ */ jsxs48("div", {
        className: "PaintEditor__row GraffitiEditor__question",
        role: "alert",
        children: [
          "The paint on the right tile will be lost for good.",
          /* @__PURE__ */ jsx60(ToolButton, {
            label: "Keep it",
            icon: "xmark",
            onClick: () => setAsking(false)
          }),
          /* @__PURE__ */ jsx60(ToolButton, {
            label: "Crop",
            icon: "crop-simple",
            color: "bad",
            onClick: () => setAsking(!controller.setWide(false, true))
          })
        ]
      })
    ]
  });
}

// tgui-bridge/graffiti/GraffitiLayout.tsx
import { jsx as jsx61, jsxs as jsxs49 } from "react/jsx-runtime";
function GraffitiLayout(props) {
  const { controller, data } = props;
  const { client, tools, brush } = controller;
  useSignal(client.changed);
  useSignal(tools.settingsChanged);
  const pictures = usePictureFiles(controller);
  const { graffiti } = data;
  const { state, selection } = client;
  const isStudio = graffiti.kind === "studio";
  const isFull = state.colors.length >= GRAFFITI_MAX_COLORS;
  const hasNewPaint = Boolean(selection?.floating) || client.pending > 0 && state.painted.length > 0;
  const canSave = Boolean(graffiti.canSave) || hasNewPaint;
  const colors = {
    defaults: data.defaultPalette ?? [],
    palette: controller.palette,
    custom: data.customPalette ?? [],
    maxCustom: data.maxCustomColors,
    only: isFull ? state.colors : undefined
  };
  useShortcuts({
    ...toolShortcuts(controller),
    "Ctrl+S": () => void (canSave && controller.commitAndSend("saveDraft")),
    "Ctrl+V": pictures.pasteKey,
    ...isStudio && historyShortcuts(controller)
  });
  const charges = isStudio ? null : graffiti.charges;
  return /* @__PURE__ */ jsxs49("div", {
    className: "PaintEditor GraffitiEditor",
    "data-waiting": client.pending,
    ...pictures.dropTarget,
    children: [
      /* @__PURE__ */ jsxs49("div", {
        className: "PaintEditor__row PaintEditor__top",
        children: [
          /* @__PURE__ */ jsx61(CanTabs, {
            selected: "editor",
            onSelect: (tab) => controller.commitAndSend("openTab", { tab })
          }),
          /* @__PURE__ */ jsx61("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsxs49(Group, {
            label: "View",
            children: [
              /* @__PURE__ */ jsx61(ToolButton, {
                label: "Dim other layers",
                icon: "circle-half-stroke",
                ...toggle(tools, "dimOthers")
              }),
              /* @__PURE__ */ jsx61(ToolButton, {
                label: "Grid",
                icon: "border-all",
                ...toggle(tools, "grid")
              })
            ]
          })
        ]
      }),
      /* @__PURE__ */ jsxs49("div", {
        className: "PaintEditor__row PaintEditor__panel PaintEditor__toolbar",
        children: [
          /* @__PURE__ */ jsx61(ToolButtons, {
            controller
          }),
          /* @__PURE__ */ jsx61(Commands, {
            ...props
          })
        ]
      }),
      /* @__PURE__ */ jsxs49("div", {
        className: "PaintEditor__body",
        children: [
          /* @__PURE__ */ jsxs49("div", {
            className: "PaintEditor__main",
            children: [
              /* @__PURE__ */ jsx61(LayerTabs, {
                controller,
                describe: ({ name, glow }) => ({ name: plainText2(name), glows: Boolean(glow) }),
                add: state.layers.length < GRAFFITI_MAX_LAYERS && {
                  label: "Add layer",
                  onClick: () => controller.addLayer("layerAdd")
                }
              }),
              /* @__PURE__ */ jsx61(ToolOptions, {
                controller
              }),
              /* @__PURE__ */ jsx61(EditorCanvas, {
                controller,
                mask: data.drawMask?.[2],
                tiled: true,
                colors,
                children: /* @__PURE__ */ jsx61(Layers, {
                  ...props
                })
              }),
              /* @__PURE__ */ jsx61(LayerPanel, {
                ...props
              })
            ]
          }),
          /* @__PURE__ */ jsxs49("div", {
            className: "PaintEditor__side",
            children: [
              /* @__PURE__ */ jsx61(Section7, {
                className: "PaintEditor__colors",
                title: "Colours",
                fill: true,
                scrollable: true,
                buttons: /* @__PURE__ */ jsxs49("span", {
                  className: `PaintEditor__count ${isFull ? "color-average" : "color-label"}`,
                  children: [
                    state.colors.length,
                    " / ",
                    GRAFFITI_MAX_COLORS,
                    " painted"
                  ]
                }),
                children: /* @__PURE__ */ jsx61(Swatches, {
                  controller,
                  colors
                })
              }),
              /* @__PURE__ */ jsx61(Section7, {
                title: "Mix",
                buttons: isFull && /* @__PURE__ */ jsx61("span", {
                  className: "PaintEditor__count color-average",
                  children: "No room for a new colour"
                }),
                children: /* @__PURE__ */ jsx61(ColorPicker, {
                  brush,
                  detached: isFull
                })
              }),
              /* @__PURE__ */ jsx61(Preview2, {
                ...props
              })
            ]
          })
        ]
      }),
      /* @__PURE__ */ jsxs49(Footer, {
        client,
        data,
        saved: "Saved",
        persistent: [
          {
            text: graffiti.roundOnly ? "Paint here lasts only for this round." : null,
            tone: "average"
          },
          { text: typeof charges === "number" ? `${charges.toFixed(1)} charges left` : null }
        ],
        children: [
          isStudio && graffiti.pieceId && /* @__PURE__ */ jsx61(ToolButton, {
            label: "Save as copy",
            icon: "clone",
            disabled: !canSave || graffiti.libraryCount >= graffiti.libraryCap,
            onClick: () => controller.commitAndSend("saveAs")
          }),
          /* @__PURE__ */ jsx61(ToolButton, {
            label: "Save",
            hint: `Save to your library, which holds ${graffiti.libraryCount} of ${graffiti.libraryCap} pieces`,
            icon: "floppy-disk",
            keys: "Ctrl+S",
            color: "good",
            disabled: !canSave,
            onClick: () => controller.commitAndSend("save")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/graffiti/data.ts
function graffitiEditorSize({ graffiti }) {
  return { width: graffiti?.width === GRAFFITI_WIDE_WIDTH ? 1400 : 1100, height: 960 };
}

// tgui-bridge/windows/GraffitiEditor.tsx
import { jsx as jsx62 } from "react/jsx-runtime";
function GraffitiEditor(props) {
  useKeyGuard();
  return protocolNotice(props.data) ?? /* @__PURE__ */ jsx62(Editor2, {
    ...props
  });
}
function Editor2(props) {
  const { data } = props;
  const controller = useController(GraffitiController, props);
  const isEditorData = Boolean(data.graffiti?.layers);
  useLayoutEffect12(() => {
    if (isEditorData)
      controller?.receive(data);
  }, [controller, data.graffiti, data.editorData, data.editorPatch, data.drawMask]);
  return controller && isEditorData && /* @__PURE__ */ jsx62(GraffitiLayout, {
    controller,
    data
  });
}
export {
  graffitiEditorSize,
  customSpriteMirrorSize,
  customSpriteEditorSize,
  PROTOCOL,
  GraffitiEditor,
  GraffitiAdminPanel,
  EDITOR_SHORTCUTS,
  CustomSpriteMirror,
  CustomSpriteEditor,
  CrayonGraffitiTabs
};
