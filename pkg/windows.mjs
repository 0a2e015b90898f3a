import {
  Workspace,
  artToPng,
  artToRgba,
  call,
  canvasWidth,
  drawArt,
  fitPicture,
  json,
  marking_clashes,
  plainText
} from "./shared-xpky5c5f.mjs";
import {
  shownColor
} from "./shared-0jrbzrg1.mjs";
import {
  pictureFitsMiddleHalf
} from "./shared-0asrff40.mjs";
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
} from "./shared-yv755rzm.mjs";
import {
  GraffitiError
} from "./shared-vbd4p083.mjs";
import"./shared-dy6210pf.mjs";

// tgui-bridge/can/ArmedBanner.tsx
import { Icon } from "tgui-core/components";
import { classes as classes2 } from "tgui-core/react";

// tgui-bridge/ui/Button.tsx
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

// tgui-bridge/ui/text.ts
function plainText2(escaped) {
  return escaped ? plainText(`${escaped}`) : "";
}

// tgui-bridge/can/ArmedBanner.tsx
import { jsx as jsx2, jsxs } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsxs("output", {
    className: classes2(["GraffitiCan__banner", !!can.armed && "GraffitiCan--armed"]),
    children: [
      /* @__PURE__ */ jsx2(Icon, {
        name: "spray-can",
        size: 1.6
      }),
      /* @__PURE__ */ jsxs("span", {
        className: "Graffiti-grow",
        children: [
          /* @__PURE__ */ jsx2("b", {
            className: "Graffiti-text",
            children: title
          }),
          /* @__PURE__ */ jsx2("span", {
            className: "Graffiti-quiet",
            children: hint
          })
        ]
      }),
      can.armed && /* @__PURE__ */ jsx2(Button, {
        icon: "xmark",
        onClick: () => act("graffitiDisarm"),
        children: "Disarm"
      })
    ]
  });
}

// tgui-bridge/can/LibraryPage.tsx
import { useCallback, useLayoutEffect as useLayoutEffect2, useRef as useRef3, useState as useState5 } from "react";
import { Icon as Icon5 } from "tgui-core/components";
import { createSearch } from "tgui-core/string";

// tgui-bridge/ui/parts.tsx
import { Icon as Icon2 } from "tgui-core/components";
import { jsx as jsx3, jsxs as jsxs2 } from "react/jsx-runtime";
function Empty({ icon, title, children }) {
  return /* @__PURE__ */ jsxs2("div", {
    className: "Graffiti-empty",
    children: [
      /* @__PURE__ */ jsx3(Icon2, {
        name: icon,
        size: 3
      }),
      /* @__PURE__ */ jsx3("b", {
        children: title
      }),
      children
    ]
  });
}
function SortButtons({ orders, selected, onSelect }) {
  return /* @__PURE__ */ jsxs2("fieldset", {
    className: "Graffiti-bar",
    "aria-label": "Sort by",
    children: [
      /* @__PURE__ */ jsx3("span", {
        className: "Graffiti-quiet",
        children: "Sort"
      }),
      orders.map(([key, label]) => /* @__PURE__ */ jsx3(Button, {
        pressed: key === selected,
        onClick: () => onSelect(key),
        children: label
      }, key))
    ]
  });
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// tgui-bridge/ui/TextInput.tsx
import { jsx as jsx4 } from "react/jsx-runtime";
function fitted({ value, selectionEnd }, limit) {
  if (Array.from(value).length <= limit)
    return value;
  const caret = selectionEnd ?? value.length;
  const rest = Array.from(value.slice(caret));
  const room = Math.max(0, limit - rest.length);
  return [...Array.from(value.slice(0, caret)).slice(0, room), ...rest].slice(0, limit).join("");
}
function TextInput({ label, limit, onChange, onEnter, onEscape, ...props }) {
  return /* @__PURE__ */ jsx4("input", {
    className: "Input Graffiti-input",
    type: "text",
    "aria-label": label,
    placeholder: label,
    autoComplete: "off",
    spellCheck: false,
    onChange: (event) => onChange(fitted(event.currentTarget, limit)),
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

// tgui-bridge/can/PieceRow.tsx
import { memo, useRef as useRef2 } from "react";
import { Icon as Icon4 } from "tgui-core/components";
import { classes as classes4, shallowDiffers } from "tgui-core/react";

// tgui-bridge/ui/ConfirmButton.tsx
import { useState } from "react";
import { jsx as jsx5 } from "react/jsx-runtime";
function ConfirmButton({ question = "Confirm?", onConfirm, ...props }) {
  const [asking, setAsking] = useState(false);
  const tooltip = props.tooltip ?? (props.children === undefined ? props.label : undefined);
  return /* @__PURE__ */ jsx5(Button, {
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

// tgui-bridge/ui/Thumbnail.tsx
import { useLayoutEffect, useRef, useState as useState2 } from "react";
import { classes as classes3 } from "tgui-core/react";
import { jsx as jsx6 } from "react/jsx-runtime";
function Thumbnail({ art, label, scale = 2, className }) {
  const { w = 0, pal = "", grid = "" } = art ?? {};
  const canvas = useRef(null);
  const [damaged, setDamaged] = useState2(false);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context)
      setDamaged(!drawArt(context, { w, pal, grid }));
  }, [w, pal, grid]);
  const width = canvasWidth(w);
  return /* @__PURE__ */ jsx6("canvas", {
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

// tgui-bridge/can/Facts.tsx
import { Icon as Icon3 } from "tgui-core/components";

// tgui-bridge/ui/time.ts
function twoDigits(value) {
  return String(value).padStart(2, "0");
}
function localTime(seconds) {
  const date = new Date(Number(seconds) * 1000);
  if (!(date.getTime() > 0))
    return null;
  return {
    day: `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`,
    clock: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`
  };
}

// tgui-bridge/can/Facts.tsx
import { jsx as jsx7, jsxs as jsxs3 } from "react/jsx-runtime";
function Facts({ entry }) {
  const created = localTime(entry.created);
  return /* @__PURE__ */ jsxs3("div", {
    className: "GraffitiCan__facts Graffiti-quiet",
    children: [
      created && /* @__PURE__ */ jsx7("span", {
        children: created.day
      }),
      /* @__PURE__ */ jsx7("span", {
        children: counted(entry.layers, "layer")
      }),
      entry.width === GRAFFITI_WIDE_WIDTH && /* @__PURE__ */ jsx7("span", {
        children: "Two tiles"
      }),
      Boolean(entry.glow) && /* @__PURE__ */ jsxs3("span", {
        className: "GraffitiCan__glow",
        children: [
          /* @__PURE__ */ jsx7(Icon3, {
            name: "lightbulb"
          }),
          " Glows"
        ]
      })
    ]
  });
}

// tgui-bridge/can/RenameForm.tsx
import { useState as useState3 } from "react";
import { jsx as jsx8, jsxs as jsxs4 } from "react/jsx-runtime";
function RenameForm({ initial, refused, onSave, onCancel }) {
  const [caption, setCaption] = useState3(initial);
  const keys = { onEnter: () => onSave(caption), onEscape: onCancel };
  return /* @__PURE__ */ jsxs4("div", {
    className: "GraffitiCan__form",
    children: [
      /* @__PURE__ */ jsx8(TextInput, {
        label: "Name",
        value: caption.name,
        limit: GRAFFITI_MAX_NAME,
        autoFocus: !refused,
        onFocus: (event) => event.currentTarget.select(),
        onChange: (name) => setCaption({ ...caption, name }),
        ...keys
      }),
      /* @__PURE__ */ jsx8(TextInput, {
        label: "Description",
        value: caption.description,
        limit: GRAFFITI_MAX_DESCRIPTION,
        onChange: (description) => setCaption({ ...caption, description }),
        ...keys
      }),
      /* @__PURE__ */ jsxs4("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx8("span", {
            className: "Graffiti-grow GraffitiCan__warning",
            role: "alert",
            children: refused && "That was not saved. Try again."
          }),
          /* @__PURE__ */ jsx8(Button, {
            icon: "check",
            color: "good",
            onClick: keys.onEnter,
            children: "Save"
          }),
          /* @__PURE__ */ jsx8(Button, {
            onClick: onCancel,
            children: "Cancel"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/can/useRename.ts
import { useEffect, useState as useState4 } from "react";
var PATIENCE_MS = 2000;
function same(one, other) {
  return one.name === other.name && one.description === other.description;
}
function useRename(entry, setRenaming, act) {
  const { id } = entry;
  const stored = { name: plainText2(entry.name), description: plainText2(entry.description) };
  const [known, setKnown] = useState4(stored);
  const [sent, setSent] = useState4(null);
  const [refused, setRefused] = useState4(null);
  if (!same(known, stored)) {
    setKnown(stored);
    setSent(null);
    setRefused(null);
  }
  useEffect(() => {
    if (!sent)
      return;
    const timer = setTimeout(() => {
      setSent(null);
      setRefused(sent);
      setRenaming((open) => open ?? id);
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [sent, id, setRenaming]);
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

// tgui-bridge/can/PieceRow.tsx
import { jsx as jsx9, jsxs as jsxs5, Fragment } from "react/jsx-runtime";
function Row({ entry, hidden, armed, renaming, setRenaming, act }) {
  const { id } = entry;
  const { shown, waiting, refused, save, close } = useRename(entry, setRenaming, act);
  const closedHere = useRef2(false);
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
  return /* @__PURE__ */ jsxs5("li", {
    className: classes4(["GraffitiCan__piece", armed && "GraffitiCan--armed"]),
    "aria-label": shown.name,
    hidden,
    children: [
      /* @__PURE__ */ jsx9("div", {
        className: "Graffiti-wall",
        children: /* @__PURE__ */ jsx9(Thumbnail, {
          art: entry.thumb,
          label: shown.name
        })
      }),
      renaming ? /* @__PURE__ */ jsx9(RenameForm, {
        initial: refused ?? shown,
        refused: refused !== null,
        onSave: (caption) => returningFocus(() => save(caption)),
        onCancel: () => returningFocus(close)
      }) : /* @__PURE__ */ jsxs5(Fragment, {
        children: [
          /* @__PURE__ */ jsxs5("div", {
            className: "GraffitiCan__about",
            children: [
              /* @__PURE__ */ jsxs5("button", {
                ref: takeFocus,
                type: "button",
                className: "GraffitiCan__name Graffiti-link Graffiti-control",
                "aria-label": `Rename ${shown.name}`,
                "aria-disabled": waiting,
                title: "Change its name and description",
                onClick: () => waiting || setRenaming(id),
                children: [
                  /* @__PURE__ */ jsx9("b", {
                    className: "Graffiti-text",
                    children: shown.name
                  }),
                  /* @__PURE__ */ jsx9(Icon4, {
                    name: waiting ? "hourglass-half" : "pen"
                  })
                ]
              }),
              shown.description && /* @__PURE__ */ jsx9("div", {
                className: "Graffiti-text",
                children: shown.description
              }),
              /* @__PURE__ */ jsx9(Facts, {
                entry
              })
            ]
          }),
          /* @__PURE__ */ jsxs5("div", {
            className: "Graffiti-bar GraffitiCan__actions",
            children: [
              /* @__PURE__ */ jsx9(Button, {
                icon: "spray-can",
                pressed: armed,
                onClick: () => act("graffitiArm", { id }),
                children: "Paint"
              }),
              /* @__PURE__ */ jsx9(Button, {
                icon: "paintbrush",
                label: "Edit",
                onClick: () => act("graffitiEdit", { id })
              }),
              /* @__PURE__ */ jsx9(Button, {
                icon: "download",
                label: "Export",
                onClick: () => act("graffitiExport", { id })
              }),
              /* @__PURE__ */ jsx9(ConfirmButton, {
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
import { classes as classes5 } from "tgui-core/react";
import { jsx as jsx10, jsxs as jsxs6 } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsxs6("section", {
    "aria-label": "Unfinished",
    className: classes5([
      "GraffitiCan__piece GraffitiCan__unfinished",
      armed && "GraffitiCan--armed"
    ]),
    children: [
      /* @__PURE__ */ jsxs6("div", {
        className: "Graffiti-wall",
        children: [
          /* @__PURE__ */ jsx10(Thumbnail, {
            art: entry.thumb,
            label: name,
            className: classes5([sprayed && "GraffitiCan__ghost"])
          }),
          sprayed && revealed && /* @__PURE__ */ jsx10(Thumbnail, {
            art: revealed,
            label: "Sprayed so far"
          })
        ]
      }),
      /* @__PURE__ */ jsxs6("div", {
        className: "GraffitiCan__about",
        children: [
          /* @__PURE__ */ jsxs6("div", {
            className: "GraffitiCan__warning",
            children: [
              "Unfinished: ",
              stage
            ]
          }),
          /* @__PURE__ */ jsx10("b", {
            className: "Graffiti-text",
            children: name
          }),
          description && /* @__PURE__ */ jsx10("div", {
            className: "Graffiti-text",
            children: description
          }),
          /* @__PURE__ */ jsx10(Facts, {
            entry
          }),
          /* @__PURE__ */ jsx10("small", {
            className: "Graffiti-quiet",
            children: "Keep it, or the next piece you start replaces it."
          })
        ]
      }),
      /* @__PURE__ */ jsxs6("div", {
        className: "Graffiti-bar GraffitiCan__actions",
        children: [
          /* @__PURE__ */ jsx10(Button, {
            icon: "play",
            tooltip: RESUMING[stage],
            pressed: armed,
            onClick: () => act("graffitiResume"),
            children: "Resume"
          }),
          /* @__PURE__ */ jsx10(Button, {
            icon: "floppy-disk",
            disabled: full,
            tooltip: full ? "Your library is full. Delete a piece first." : "Save it to your library.",
            onClick: () => act("graffitiKeep"),
            children: "Keep"
          }),
          /* @__PURE__ */ jsx10(ConfirmButton, {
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
import { jsx as jsx11, jsxs as jsxs7, Fragment as Fragment2 } from "react/jsx-runtime";
var ORDERS = [
  ["newest", "Newest"],
  ["name", "Name"]
];
function byName(entries) {
  const { compare } = new Intl.Collator(undefined, { sensitivity: "base" });
  return entries.toSorted((one, other) => compare(plainText2(one.name), plainText2(other.name)));
}
function useStableAct(act) {
  const latest = useRef3(act);
  useLayoutEffect2(() => {
    latest.current = act;
  });
  return useCallback((...message) => latest.current(...message), []);
}
function LibraryPage({ can, library, act: hostAct }) {
  const act = useStableAct(hostAct);
  const [search, setSearch] = useState5("");
  const [order, setOrder] = useState5("newest");
  const [renaming, setRenaming] = useState5(null);
  const { entries, unfinished, count, cap } = library;
  if (renaming !== null && !entries.some(({ id }) => id === renaming))
    setRenaming(null);
  const has = createSearch(search, plainText2);
  const matches = ({ name, description }) => has(name) || has(description);
  const full = count >= cap;
  return /* @__PURE__ */ jsxs7(Fragment2, {
    children: [
      /* @__PURE__ */ jsxs7("div", {
        className: "Graffiti-bar GraffitiCan__start",
        children: [
          /* @__PURE__ */ jsx11(Button, {
            icon: "plus",
            tooltip: "Draw a piece now, to spray later.",
            onClick: () => act("graffitiNew"),
            children: "New"
          }),
          /* @__PURE__ */ jsx11(Button, {
            icon: "file-import",
            tooltip: "Add a piece's file to your library.",
            onClick: () => act("graffitiImport"),
            children: "Import"
          }),
          /* @__PURE__ */ jsx11(Button, {
            icon: "pen-nib",
            tooltip: "Draw straight onto a surface.",
            pressed: can.armed === "freehand",
            onClick: () => act("graffitiFreehand"),
            children: "Freehand"
          })
        ]
      }),
      Boolean(can.hasEditor) && /* @__PURE__ */ jsxs7("div", {
        className: "Graffiti-panel Graffiti-quiet",
        children: [
          /* @__PURE__ */ jsx11(Icon5, {
            name: "circle-info"
          }),
          " New and Edit close your open editor. Unsaved work goes to Unfinished."
        ]
      }),
      unfinished && /* @__PURE__ */ jsx11(UnfinishedCard, {
        entry: unfinished,
        armed: can.armed === "unfinished",
        ...{ full, act }
      }),
      /* @__PURE__ */ jsxs7("div", {
        className: "Graffiti-panel Graffiti-bar GraffitiCan__filters",
        children: [
          /* @__PURE__ */ jsx11(TextInput, {
            label: "Search pieces",
            value: search,
            limit: GRAFFITI_MAX_DESCRIPTION,
            onChange: setSearch,
            onEscape: () => setSearch("")
          }),
          /* @__PURE__ */ jsx11(SortButtons, {
            orders: ORDERS,
            selected: order,
            onSelect: setOrder
          }),
          /* @__PURE__ */ jsxs7("b", {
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
      /* @__PURE__ */ jsxs7("div", {
        className: "Graffiti-scroll GraffitiCan__pieces",
        children: [
          /* @__PURE__ */ jsx11("ul", {
            "aria-label": "Saved pieces",
            children: (order === "name" ? byName(entries) : entries).map((entry) => /* @__PURE__ */ jsx11(PieceRow, {
              entry,
              hidden: !matches(entry),
              armed: can.armed === entry.id,
              renaming: renaming === entry.id,
              setRenaming,
              act
            }, entry.id))
          }),
          entries.length === 0 ? /* @__PURE__ */ jsx11(Empty, {
            icon: "palette",
            title: "No pieces yet",
            children: "Draw one with New, or Import a file. Your pieces stay with your account."
          }) : !entries.some(matches) && /* @__PURE__ */ jsx11(Empty, {
            icon: "magnifying-glass",
            title: "No piece matches"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/can/NoLibrary.tsx
import { useEffect as useEffect2, useState as useState6 } from "react";
import { jsx as jsx12 } from "react/jsx-runtime";
var PATIENCE_MS2 = 2000;
function NoLibrary() {
  const [isLate, setLate] = useState6(false);
  useEffect2(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS2);
    return () => clearTimeout(timer);
  }, []);
  return /* @__PURE__ */ jsx12("div", {
    className: "Graffiti-panel Graffiti-scroll",
    children: isLate ? /* @__PURE__ */ jsx12(Empty, {
      icon: "ban",
      title: "Your library is unavailable",
      children: "Stencils still work."
    }) : /* @__PURE__ */ jsx12(Empty, {
      icon: "hourglass-half",
      title: "Opening your library…"
    })
  });
}

// tgui-bridge/ui/Tabs.tsx
import { Tabs as TguiTabs } from "tgui-core/components";
import { classes as classes6 } from "tgui-core/react";
import { jsx as jsx13 } from "react/jsx-runtime";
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
function Tabs(props) {
  const { label, tabs, selected, fluid, className, onSelect } = props;
  const list = { role: "tablist", "aria-label": label };
  return /* @__PURE__ */ jsx13(TguiTabs, {
    fluid,
    className: classes6(["Graffiti-tabs", className]),
    ...list,
    children: tabs.map(({ id, label: label2, icon, marks, description }) => {
      const chosen = id === selected;
      const select = () => chosen || onSelect(id);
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
          select();
        }
      };
      return /* @__PURE__ */ jsx13(TguiTabs.Tab, {
        className: "Graffiti-control",
        icon,
        rightSlot: marks,
        selected: chosen,
        onClick: select,
        ...tab,
        children: /* @__PURE__ */ jsx13("span", {
          className: "Graffiti-label",
          children: label2
        })
      }, id);
    })
  });
}

// tgui-bridge/ui/CanTabs.tsx
import { jsx as jsx14 } from "react/jsx-runtime";
var TABS = [
  { id: "stencils", label: "Stencils", icon: "shapes" },
  { id: "graffiti", label: "Custom Graffiti", icon: "spray-can" },
  { id: "editor", label: "Editor", icon: "paintbrush" }
];
function CanTabs({ selected, onSelect }) {
  return /* @__PURE__ */ jsx14(Tabs, {
    label: "Spray can",
    tabs: TABS.filter(({ id }) => id !== "editor" || id === selected),
    selected,
    onSelect: (id) => id !== "editor" && onSelect(id)
  });
}

// tgui-bridge/ui/Protocol.tsx
import { NoticeBox } from "tgui-core/components";
import { jsx as jsx15, jsxs as jsxs8 } from "react/jsx-runtime";
function SameProtocol({ data, fallback, children }) {
  const library = data.graffitiProtocol ?? PROTOCOL;
  if (library === PROTOCOL)
    return children;
  const older = library < PROTOCOL ? "The library is older" : "The windows are older";
  return /* @__PURE__ */ jsxs8("div", {
    className: "Graffiti-window",
    children: [
      /* @__PURE__ */ jsx15("div", {
        role: "alert",
        children: /* @__PURE__ */ jsxs8(NoticeBox, {
          danger: true,
          mb: 0,
          children: [
            "These windows and the server's aphelion-graffiti library are from different releases. ",
            `${older}: the windows speak protocol ${PROTOCOL}, and the library ${library}. `,
            "Please tell an admin, as both must come from one release."
          ]
        })
      }),
      fallback && /* @__PURE__ */ jsx15("div", {
        className: "Graffiti-scroll",
        children: fallback
      })
    ]
  });
}

// tgui-bridge/CrayonGraffitiTab.tsx
import { jsx as jsx16, jsxs as jsxs9 } from "react/jsx-runtime";
function CrayonGraffitiTabs(props) {
  return /* @__PURE__ */ jsx16(SameProtocol, {
    data: props.data,
    fallback: props.children,
    children: /* @__PURE__ */ jsx16(Can, {
      ...props
    })
  });
}
function Can({ data, act, children }) {
  const { graffiti: can, graffitiLibrary: library } = data;
  if (!can)
    return children;
  return /* @__PURE__ */ jsxs9("div", {
    className: "Graffiti-window GraffitiCan",
    children: [
      /* @__PURE__ */ jsx16(CanTabs, {
        selected: can.tab,
        onSelect: (tab) => act("graffitiTab", { tab })
      }),
      (can.armed || can.tab === "graffiti") && /* @__PURE__ */ jsx16(ArmedBanner, {
        can,
        act
      }),
      can.tab !== "graffiti" ? /* @__PURE__ */ jsx16("div", {
        className: "Graffiti-scroll",
        children
      }) : library ? /* @__PURE__ */ jsx16(LibraryPage, {
        can,
        library,
        act
      }) : /* @__PURE__ */ jsx16(NoLibrary, {})
    ]
  });
}
// tgui-bridge/CustomSpriteEditor.tsx
import { useLayoutEffect as useLayoutEffect10 } from "react";

// tgui-bridge/body/Desk.tsx
import { useEffect as useEffect12, useState as useState19 } from "react";

// tgui-bridge/editor/Swatches.tsx
import { useEffect as useEffect5, useRef as useRef6, useState as useState7 } from "react";

// tgui-bridge/editor/color.ts
var LEAST_SHARE = GRAFFITI_ALPHA_FLOOR / GRAFFITI_ALPHA_CEILING;
var byte = (value) => Math.round(value).toString(16).padStart(2, "0");
function isSameColor(one, other) {
  return one.padEnd(9, "f").toLowerCase() === other.padEnd(9, "f").toLowerCase();
}
function toColor({ hue, saturation, value, share }) {
  const channel = (offset) => {
    const sector = (offset + hue / 60) % 6;
    return byte(255 * value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  const alpha = Math.round(GRAFFITI_ALPHA_CEILING * Math.max(share, LEAST_SHARE));
  return `#${[5, 3, 1].map(channel).join("")}${alpha < GRAFFITI_ALPHA_CEILING ? byte(alpha) : ""}`;
}
function toMix(color, greyHue = 0) {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) => Number.parseInt(color.padEnd(9, "f").slice(at, at + 2), 16));
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sector = most === red ? (green - blue) / range + 6 : most === green ? (blue - red) / range + 2 : (red - green) / range + 4;
  return {
    hue: range ? sector % 6 * 60 : greyHue,
    saturation: most && range / most,
    value: most / 255,
    share: Math.min(1, alpha / GRAFFITI_ALPHA_CEILING)
  };
}
function readHex(text) {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}` : null;
}

// tgui-bridge/editor/pointer.ts
import { useRef as useRef4 } from "react";
function usePointer({ down, drag, up, cancel, hover }) {
  const held = useRef4(null);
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
      const share = measure(event);
      if (held.current === event.pointerId) {
        const earlier = event.nativeEvent.getCoalescedEvents?.() ?? [];
        drag([...earlier, event].map(share));
      } else if (held.current !== null)
        return;
      hover?.(share(event));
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

// tgui-bridge/editor/shortcuts.ts
import { useEffect as useEffect3 } from "react";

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
var FIRST_SETTINGS = {
  tool: "pencil",
  size: 1,
  filled: false,
  mirrorX: false,
  mirrorY: false,
  copyAll: false
};

// tgui-bridge/editor/keys.ts
var EDITOR_SHORTCUTS = [
  ...TOOL_KEYS,
  ...["-", "=", "+", "[", "]", "Delete"],
  ...["Ctrl+S", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"],
  ...["Ctrl+C", "Ctrl+Shift+C", "Ctrl+X", "Ctrl+V"],
  ...["R", "Shift+R", "Shift+H", "Enter", "Escape"]
];
var BY_PLACE = { BracketLeft: "[", BracketRight: "]" };
function nameOf(event) {
  const isLatin = event.key <= "~";
  const key = isLatin ? event.key : BY_PLACE[event.code] ?? event.code.replace("Key", "");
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

// tgui-bridge/editor/shortcuts.ts
var ONCE = ["Ctrl+S", "Delete"];
function useShortcuts(shortcuts) {
  useEffect3(() => {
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
      if (event.repeat && ONCE.includes(name) || run() !== false)
        event.preventDefault();
    };
    document.body.addEventListener("keydown", press);
    return () => document.body.removeEventListener("keydown", press);
  });
}
function toolShortcuts(easel, flags) {
  const resize = (step) => () => easel.set({ size: Math.max(1, Math.min(MAX_BRUSH, easel.settings.size + step)) });
  const tools = toolsFor(flags).map((tool) => [TOOLS[tool].key, () => easel.set({ tool })]);
  const selecting = easel.settings.tool === "select";
  return {
    ...Object.fromEntries(tools),
    "-": resize(-1),
    "=": resize(1),
    "+": resize(1),
    Escape: () => easel.discard(),
    "Ctrl+V": Boolean(flags & TOOL_FLAG.select) && (() => easel.paste()),
    ...selecting && {
      "Ctrl+C": () => easel.copy(),
      "Ctrl+Shift+C": () => easel.copy(true),
      "Ctrl+X": () => easel.cut(),
      R: () => easel.turn("clockwise"),
      "Shift+R": () => easel.turn("counterClockwise"),
      "Shift+H": () => easel.turn("mirror"),
      Enter: () => easel.land()
    }
  };
}
function historyShortcuts(bench) {
  const redo = () => bench.travel("redo");
  return { "Ctrl+Z": () => bench.travel("undo"), "Ctrl+Y": redo, "Ctrl+Shift+Z": redo };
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
  raise() {
    this.count += 1;
    for (const listener of this.listeners)
      listener();
  }
}
function useSignal(signal) {
  return useSyncExternalStore(signal.listen, signal.version);
}

// tgui-bridge/editor/ToolButton.tsx
import { jsx as jsx17 } from "react/jsx-runtime";
function ToolButton({ label, hint, keys, corner, worded, danger, ...props }) {
  const tooltip = keys ? `${hint ?? label} (${keys})` : hint;
  return /* @__PURE__ */ jsx17(Button, {
    className: danger ? "PaintButton PaintButton--danger" : "PaintButton",
    label,
    tooltip,
    "data-key": corner ? keys?.replace("Shift+", "⇧") : undefined,
    ...props,
    children: worded ? label : undefined
  });
}

// tgui-bridge/editor/wheel.ts
import { useEffect as useEffect4, useRef as useRef5 } from "react";
var NOTCH = 40;
function useWheel(onStep) {
  const target = useRef5(null);
  const turned = useRef5(0);
  useEffect4(() => {
    const element = target.current;
    const turn = (event) => {
      event.preventDefault();
      turned.current += event.deltaY;
      if (Math.abs(turned.current) < NOTCH)
        return;
      onStep(turned.current > 0 ? 1 : -1);
      turned.current = 0;
    };
    element?.addEventListener("wheel", turn, { passive: false });
    return () => element?.removeEventListener("wheel", turn);
  });
  return target;
}

// tgui-bridge/editor/Swatches.tsx
import { jsx as jsx18, jsxs as jsxs10 } from "react/jsx-runtime";
var has = (colors, color) => colors.some((one) => isSameColor(one, color));
var paintOf = ({ custom, blended }, saved) => blended?.[custom.indexOf(saved)] ?? saved;
function chooseCustom(brush, colors, saved) {
  brush.choose(paintOf(colors, saved), "selectCustomColor", { color: saved });
}
function cycleColor(brush, colors, step) {
  const { palette, custom, blended = custom, only } = colors;
  const usable = [...new Set([...palette, ...blended])].filter((one) => !only || has(only, one));
  const at = usable.findIndex((color) => isSameColor(color, brush.color));
  const next = usable.at(at < 0 ? Math.min(step, 0) : (at + step) % usable.length);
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
function Swatches({ brush, colors, send }) {
  const { defaults, palette, custom, mostCustom, only } = colors;
  useSignal(brush.changed);
  const wheel = useWheel((step) => cycleColor(brush, colors, step));
  const [menu, setMenu] = useState7(null);
  const pointed = useRef6(null);
  const hasRoom = custom.length < mostCustom;
  const isCrowded = only && custom.some((color) => !has(only, paintOf(colors, color)));
  useShortcuts({
    "[": () => cycleColor(brush, colors, -1),
    "]": () => cycleColor(brush, colors, 1),
    Delete: () => {
      const color = pointed.current;
      if (color && custom.includes(color))
        send("removePaletteColor", { color });
    }
  });
  const before = useRef6(colors);
  useEffect5(() => {
    const { custom: old, blended = old } = before.current;
    const at = blended.indexOf(brush.color);
    before.current = colors;
    if (at >= 0 && custom.length === old.length && custom[at] !== old[at])
      chooseCustom(brush, colors, custom[at]);
  });
  const whyNotSaved = (color) => {
    if (has(custom, color.slice(0, 7)))
      return "Custom has this colour already";
    if (!hasRoom)
      return "Custom is full. Remove one of its colours first";
    return only && !has(only, color) ? "There is no room to paint this colour" : undefined;
  };
  const choices = ({ kind, color }) => kind === "Custom" ? [
    { label: "Edit", icon: "pen", action: "editPaletteColor" },
    { label: "Remove", icon: "trash", action: "removePaletteColor" }
  ] : [
    {
      label: "Save to Custom",
      icon: "bookmark",
      action: "savePaletteColor",
      hint: whyNotSaved(color),
      disabled: Boolean(whyNotSaved(color))
    }
  ];
  const group = (kind, list, note) => {
    const paints = kind === "Custom" && colors.blended || list;
    const stop = Math.max(0, paints.findIndex((color) => isSameColor(color, brush.color)));
    return /* @__PURE__ */ jsxs10("fieldset", {
      className: "PaintSwatches__group",
      "aria-label": `${kind} colours`,
      onKeyDown: moveFocus2,
      children: [
        /* @__PURE__ */ jsxs10("div", {
          className: "PaintEditor__row PaintSwatches__title",
          children: [
            /* @__PURE__ */ jsx18("b", {
              children: kind
            }),
            /* @__PURE__ */ jsx18("span", {
              className: "PaintEditor__note PaintEditor__end",
              children: note
            })
          ]
        }),
        list.map((color, at) => {
          const paint = paints[at];
          const isUsable = !only || has(only, paint);
          const point = (to) => () => {
            if (kind === "Custom")
              pointed.current = to;
          };
          return /* @__PURE__ */ jsxs10("div", {
            className: "PaintSwatches__cell",
            children: [
              /* @__PURE__ */ jsx18("button", {
                type: "button",
                className: "PaintSwatch PaintEditor__paint",
                "aria-label": color,
                "aria-pressed": isSameColor(paint, brush.color),
                "aria-disabled": !isUsable,
                tabIndex: at === stop ? 0 : -1,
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
                onPointerEnter: point(color),
                onPointerLeave: point(null),
                onFocus: point(color),
                onBlur: point(null)
              }),
              menu?.kind === kind && menu.color === color && /* @__PURE__ */ jsx18(Menu, {
                choices: choices(menu),
                leftwards: at % COLUMNS >= COLUMNS / 2,
                onClose: (action) => {
                  setMenu(null);
                  if (action)
                    send(action, { color });
                }
              })
            ]
          }, color);
        }),
        kind === "Custom" && hasRoom && /* @__PURE__ */ jsx18(ToolButton, {
          label: "Add custom colour",
          icon: "plus",
          onClick: () => send("addPaletteColor")
        }),
        kind === "Palette" && list.length === 0 && /* @__PURE__ */ jsx18("span", {
          className: "PaintEditor__note PaintSwatches__title",
          children: "Colours you paint or mix collect here."
        })
      ]
    });
  };
  return /* @__PURE__ */ jsxs10("div", {
    className: "PaintSwatches",
    ref: wheel,
    children: [
      defaults.length > 0 && group("Default", defaults, "Right-click to save one"),
      group("Palette", palette, "Wheel, [ and ] step through"),
      group("Custom", custom, `${isCrowded ? "No room for the faded ones · " : ""}${custom.length} / ${mostCustom}`)
    ]
  });
}
function Menu({ choices, leftwards, onClose }) {
  const menu = useRef6(null);
  useEffect5(() => menu.current?.focus(), []);
  const close = (action) => {
    menu.current?.parentElement?.querySelector(".PaintSwatch")?.focus();
    onClose(action);
  };
  return /* @__PURE__ */ jsx18("div", {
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
    children: choices.map(({ action, ...choice }) => /* @__PURE__ */ jsx18(ToolButton, {
      ...choice,
      worded: true,
      onClick: () => close(action)
    }, action))
  });
}

// tgui-bridge/editor/Toolbar.tsx
import { jsx as jsx19, jsxs as jsxs11, Fragment as Fragment3 } from "react/jsx-runtime";
function Group({ label, children }) {
  return /* @__PURE__ */ jsx19("fieldset", {
    className: "PaintEditor__group",
    "aria-label": label,
    children
  });
}
function ToolButtons({ easel, flags }) {
  return /* @__PURE__ */ jsx19(Group, {
    label: "Tools",
    children: toolsFor(flags).map((tool) => /* @__PURE__ */ jsx19(ToolButton, {
      label: TOOLS[tool].label,
      icon: TOOLS[tool].icon,
      keys: TOOLS[tool].key,
      corner: true,
      pressed: easel.settings.tool === tool,
      onClick: () => easel.set({ tool })
    }, tool))
  });
}
function HistoryButtons({ undo, redo, onTravel }) {
  return /* @__PURE__ */ jsxs11(Group, {
    label: "History",
    children: [
      /* @__PURE__ */ jsx19(ToolButton, {
        label: "Undo",
        hint: undo ? `Undo: ${undo}` : undefined,
        icon: "reply",
        keys: "Ctrl+Z",
        disabled: !undo,
        onClick: () => onTravel("undo")
      }),
      /* @__PURE__ */ jsx19(ToolButton, {
        label: "Redo",
        hint: redo ? `Redo: ${redo}` : undefined,
        icon: "share",
        keys: "Ctrl+Y",
        disabled: !redo,
        onClick: () => onTravel("redo")
      })
    ]
  });
}
function leaveEnterFree({ type, currentTarget }) {
  if (type === "click" && currentTarget instanceof HTMLElement)
    currentTarget.blur();
}
function ToolOptions({ easel, selection, canCopyAll }) {
  const { tool, size } = easel.settings;
  const toggle = (name) => ({
    pressed: easel.settings[name],
    onClick: () => easel.set({ [name]: !easel.settings[name] })
  });
  if (hasBrush(tool)) {
    return /* @__PURE__ */ jsxs11(Group, {
      label: "Brush",
      children: [
        /* @__PURE__ */ jsxs11("label", {
          className: "PaintEditor__size",
          children: [
            "Size",
            /* @__PURE__ */ jsx19("input", {
              type: "range",
              "aria-label": "Brush size",
              min: 1,
              max: MAX_BRUSH,
              value: size,
              onChange: (event) => easel.set({ size: Number(event.target.value) })
            }),
            /* @__PURE__ */ jsx19("b", {
              children: size
            })
          ]
        }),
        /* @__PURE__ */ jsx19("span", {
          className: "PaintEditor__note PaintEditor__caption",
          children: "Mirror"
        }),
        /* @__PURE__ */ jsx19(ToolButton, {
          label: "Mirror left to right",
          icon: "left-right",
          ...toggle("mirrorX")
        }),
        /* @__PURE__ */ jsx19(ToolButton, {
          label: "Mirror top to bottom",
          icon: "up-down",
          ...toggle("mirrorY")
        }),
        TOOLS[tool].filledShape && /* @__PURE__ */ jsx19(ToolButton, {
          label: "Filled",
          icon: "square",
          worded: true,
          ...toggle("filled")
        })
      ]
    });
  }
  if (tool !== "select")
    return null;
  const turns = [
    ["counterClockwise", "Turn counter-clockwise", "arrow-rotate-left", "Shift+R"],
    ["clockwise", "Turn clockwise", "arrow-rotate-right", "R"],
    ["mirror", "Mirror selection", "left-right", "Shift+H"]
  ];
  return /* @__PURE__ */ jsxs11(Group, {
    label: "Selection",
    children: [
      turns.map(([turn, label, icon, keys]) => /* @__PURE__ */ jsx19(ToolButton, {
        ...{ label, icon, keys },
        corner: true,
        disabled: !selection,
        onClick: (event) => {
          easel.turn(turn);
          leaveEnterFree(event);
        }
      }, turn)),
      canCopyAll && /* @__PURE__ */ jsx19(ToolButton, {
        label: "Copy all",
        hint: "Copy every layer, not just this one",
        icon: "layer-group",
        pressed: easel.settings.copyAll,
        onClick: (event) => {
          easel.set({ copyAll: !easel.settings.copyAll });
          leaveEnterFree(event);
        }
      }),
      Boolean(selection?.floating) && /* @__PURE__ */ jsxs11(Fragment3, {
        children: [
          /* @__PURE__ */ jsx19(ToolButton, {
            label: "Place",
            icon: "check",
            keys: "Enter",
            color: "good",
            worded: true,
            onClick: () => easel.land()
          }),
          /* @__PURE__ */ jsx19(ToolButton, {
            label: "Cancel",
            icon: "xmark",
            keys: "Esc",
            color: "bad",
            worded: true,
            onClick: () => easel.discard()
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Appendages.tsx
import { Icon as Icon7 } from "tgui-core/components";

// tgui-bridge/editor/Field.tsx
import { useState as useState8 } from "react";
import { classes as classes7 } from "tgui-core/react";
import { jsx as jsx20 } from "react/jsx-runtime";
function Field({ label, value, limit = Infinity, monospace, onCommit }) {
  const [draft, setDraft] = useState8(null);
  const commit = () => {
    setDraft(null);
    if (draft !== null && draft !== value)
      onCommit(draft);
  };
  return /* @__PURE__ */ jsx20("input", {
    className: classes7(["Input", monospace && "Input--monospace"]),
    type: "text",
    "aria-label": label,
    autoComplete: "off",
    spellCheck: false,
    value: draft ?? value,
    onChange: (event) => setDraft(fitted(event.currentTarget, limit)),
    onBlur: commit,
    onKeyDown: ({ key, nativeEvent }) => {
      if (nativeEvent.isComposing)
        return;
      if (key === "Enter")
        commit();
      if (key === "Escape")
        setDraft(null);
    }
  });
}

// tgui-bridge/editor/LayerTabs.tsx
import { Icon as Icon6 } from "tgui-core/components";
import { jsx as jsx21, jsxs as jsxs12, Fragment as Fragment4 } from "react/jsx-runtime";
function LayerTabs({ layers, chosen, onChoose, children }) {
  const tabs = layers.map(({ id, name, glows, painted, mark }) => ({
    id,
    label: name,
    icon: painted ? "circle" : "circle-o",
    marks: (glows || mark) && /* @__PURE__ */ jsxs12(Fragment4, {
      children: [
        mark,
        " ",
        glows && /* @__PURE__ */ jsx21(Icon6, {
          name: "lightbulb",
          color: "average"
        })
      ]
    })
  }));
  return /* @__PURE__ */ jsxs12("div", {
    className: "PaintEditor__row PaintLayers",
    children: [
      /* @__PURE__ */ jsx21(Tabs, {
        label: "Layers",
        tabs,
        selected: chosen,
        onSelect: onChoose
      }),
      children
    ]
  });
}

// tgui-bridge/body/Pictures.tsx
import { useId, useState as useState9 } from "react";
import { classes as classes8 } from "tgui-core/react";

// tgui-bridge/editor/paths.ts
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

// tgui-bridge/editor/pixels.ts
var surfaces = new WeakMap;
function surfaceOf(canvas, [width, height]) {
  const kept = surfaces.get(canvas);
  if (kept?.image.width === width && kept.image.height === height)
    return kept;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context)
    return;
  Object.assign(canvas, { width, height });
  const surface = { context, image: context.createImageData(width, height) };
  surfaces.set(canvas, surface);
  return surface;
}
function putPixels(canvas, size, fill2) {
  const surface = surfaceOf(canvas, size);
  if (!surface)
    return null;
  fill2(surface.image.data);
  surface.context.putImageData(surface.image, 0, 0);
  return surface.context;
}
function putChangedPixels(canvas, size, fill2) {
  const surface = surfaceOf(canvas, size);
  if (!surface)
    return;
  fill2(surface.image.data);
  const pixels = new Int32Array(surface.image.data.buffer);
  surface.shown ??= new Int32Array(pixels.length);
  const { shown } = surface;
  let same2 = 0;
  while (same2 < pixels.length && pixels[same2] === shown[same2])
    same2++;
  if (same2 === pixels.length)
    return;
  shown.set(pixels);
  surface.context.putImageData(surface.image, 0, 0);
}

// tgui-bridge/body/rows.ts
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

// tgui-bridge/body/Pictures.tsx
import { jsx as jsx22, jsxs as jsxs13 } from "react/jsx-runtime";
var percent = (part, whole) => `${100 * part / whole}%`;
function Backdrop({ tile, width }) {
  if (!tile)
    return null;
  const style = { backgroundImage: `url("${tile}")`, backgroundSize: percent(GRAFFITI_WIDTH, width) };
  return /* @__PURE__ */ jsx22("div", {
    className: "BodyBackdrop",
    style
  });
}
function Standing({ src, size, className }) {
  const [width, setWidth] = useState9(size.width);
  if (!src)
    return null;
  return /* @__PURE__ */ jsx22("div", {
    className: classes8(["BodyStanding", className]),
    children: /* @__PURE__ */ jsx22("img", {
      src,
      alt: "",
      style: { width: percent(width, size.width) },
      onLoad: ({ currentTarget }) => setWidth(currentTarget.naturalWidth)
    })
  });
}
function TileTop({ height }) {
  if (height <= GRAFFITI_WIDTH)
    return null;
  return /* @__PURE__ */ jsx22("div", {
    className: "BodyTileTop",
    style: { height: percent(height - GRAFFITI_WIDTH, height) }
  });
}
function Chip({ src }) {
  if (!src)
    return null;
  const crop = (image) => {
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = putPixels(document.createElement("canvas"), [width, height], () => {});
    context?.drawImage(image, 0, 0);
    const box = boxAround(opaqueRows({ width, height }, context?.getImageData(0, 0, width, height).data));
    if (!box)
      return;
    const [left, top, right, bottom] = box;
    image.style.setProperty("object-view-box", `rect(${top}px ${right + 1}px ${bottom + 1}px ${left}px)`);
  };
  return /* @__PURE__ */ jsx22("img", {
    className: "BodyChip",
    src,
    alt: "",
    onLoad: (event) => crop(event.currentTarget)
  });
}
function Clipped({ rows, className, children }) {
  const id = useId();
  return /* @__PURE__ */ jsxs13("div", {
    className,
    style: rows && { clipPath: `url("#${id}")` },
    children: [
      rows && /* @__PURE__ */ jsx22("svg", {
        className: "BodyDefinitions",
        "aria-hidden": "true",
        children: /* @__PURE__ */ jsx22("clipPath", {
          id,
          clipPathUnits: "objectBoundingBox",
          children: /* @__PURE__ */ jsx22("path", {
            transform: `scale(${1 / rows[0].length} ${1 / rows.length})`,
            d: areaPath(rows, "1")
          })
        })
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

// tgui-bridge/body/part.ts
var BASE_LAYER = "Base hair";
function chosenPart({ sitting: { zone, layer }, data }) {
  if (isMarkings(data)) {
    return {
      label: zone ? data.regionLabels?.[zone] ?? zone : undefined,
      lock: zone ? data.lockedRegions?.[zone] : "No region can be worked on.",
      edited: data.edited,
      emissive: data.regionEmissive?.[zone ?? ""]
    };
  }
  const told = layer.attachment ? data.appendages?.find(({ id }) => id === layer.id) : data;
  const label = layer.attachment?.name ?? (data.appendages ? BASE_LAYER : undefined);
  return { label, lock: undefined, edited: told?.edited, emissive: told?.emissive };
}

// tgui-bridge/body/Appendages.tsx
import { jsx as jsx23, jsxs as jsxs14, Fragment as Fragment5 } from "react/jsx-runtime";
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
  return /* @__PURE__ */ jsxs14(Fragment5, {
    children: [
      /* @__PURE__ */ jsx23("span", {
        className: "BodyZone",
        children: ZONES.find(([bit]) => bit === zone)?.[1]
      }),
      Boolean(outer) && /* @__PURE__ */ jsx23(Icon7, {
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
var hasRoom = ({ sitting, data }) => sitting.link.state.layers.length <= (data.maxAppendages ?? 0);
function AppendageTabs({ sitting, data }) {
  const { layers, painted, view } = sitting.link.state;
  const tab = ({ id, attachment }) => {
    const told = attachment ? data.appendages?.find((one) => one.id === id) : data;
    return {
      id,
      name: attachment?.name ?? BASE_LAYER,
      glows: Boolean(told?.emissive?.[view]),
      painted: painted.includes(id),
      mark: attachment && /* @__PURE__ */ jsx23(TabMark, {
        ...attachment
      })
    };
  };
  return /* @__PURE__ */ jsxs14(LayerTabs, {
    layers: layers.map(tab),
    chosen: sitting.layer.id,
    onChoose: (id) => sitting.choose(id),
    children: [
      hasRoom({ sitting, data }) && /* @__PURE__ */ jsx23(ToolButton, {
        label: "Add appendage",
        hint: "A layer for a ponytail, a fringe or anything else that hats treat on its own",
        icon: "plus",
        color: "transparent",
        worded: true,
        onClick: () => sitting.addLayer("addAppendage")
      }),
      /* @__PURE__ */ jsxs14("span", {
        className: "PaintEditor__note PaintEditor__end BodyCount",
        children: [
          layers.length - 1,
          " / ",
          data.maxAppendages
        ]
      })
    ]
  });
}
var FATES = {
  shown: "does not cover where it attaches, so all of it shows.",
  trimmed: "covers where it attaches, so the hatched paint is trimmed.",
  hidden: "covers where it attaches, so none of it is drawn."
};
function AppendagePanel({ sitting, data, hat }) {
  const { link, layer } = sitting;
  const { id, attachment } = layer;
  if (!attachment)
    return null;
  const hats = Object.values(data.tryOnHats ?? {});
  const coverers = (zone) => hats.filter((one) => sitting.underHat({ ...attachment, zone }, one) !== "shown");
  return /* @__PURE__ */ jsxs14("fieldset", {
    className: "PaintEditor__panel BodyAppendage",
    "aria-label": "Appendage",
    children: [
      /* @__PURE__ */ jsxs14("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx23(Field, {
            label: "Appendage name",
            value: attachment.name,
            limit: data.maxAppendageName,
            onCommit: (name) => link.send("renameAppendage", { id, name })
          }, id),
          /* @__PURE__ */ jsx23(Group, {
            label: "Kind",
            children: KINDS.map(([outer, label, hint]) => /* @__PURE__ */ jsx23(ToolButton, {
              ...{ label, hint },
              worded: true,
              pressed: outer === attachment.outer,
              onClick: () => outer !== attachment.outer && link.send("setAppendageKind", { id, outer })
            }, label))
          }),
          /* @__PURE__ */ jsx23("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsx23(ToolButton, {
            label: "Copy to over-hat layer",
            hint: "For a piece that goes under hats in some views, and over them in others",
            icon: "clone",
            worded: true,
            disabled: Boolean(attachment.outer) || !hasRoom({ sitting, data }),
            onClick: () => sitting.addLayer("copyToOverHat", { id })
          }),
          /* @__PURE__ */ jsx23(ToolButton, {
            label: "Remove appendage",
            icon: "trash",
            danger: true,
            onClick: () => sitting.removeLayer("removeAppendage")
          })
        ]
      }),
      /* @__PURE__ */ jsx23("fieldset", {
        className: "BodyAppendage__zones",
        "aria-label": "Attaches at",
        children: ZONES.map(([zone, label, example]) => {
          const over = coverers(zone);
          const names = over.map((one) => one.label.toLowerCase()).join(", ");
          return /* @__PURE__ */ jsxs14(Button, {
            label,
            tooltip: `For ${example}. ${names ? `Covered by: ${names}` : "No hat covers it"}`,
            pressed: zone === attachment.zone,
            onClick: () => zone !== attachment.zone && link.send("setAppendageZone", { id, zone }),
            children: [
              label,
              /* @__PURE__ */ jsx23("span", {
                className: "BodyAppendage__hats",
                children: over.length > 0 ? over.map((one) => /* @__PURE__ */ jsx23(Chip, {
                  src: one.views?.[2]
                }, one.label)) : "no hat"
              })
            ]
          }, zone);
        })
      }),
      /* @__PURE__ */ jsx23("span", {
        className: "PaintEditor__note",
        children: hat ? `The ${hat.label.toLowerCase()} ${FATES[sitting.underHat(attachment, hat)]}` : "Choose where it attaches, then try on a hat to see what becomes of it."
      })
    ]
  });
}

// tgui-bridge/body/Bars.tsx
import { Icon as Icon8 } from "tgui-core/components";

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

// tgui-bridge/body/Regions.tsx
import { jsx as jsx24, jsxs as jsxs15, Fragment as Fragment6 } from "react/jsx-runtime";
function regionRows({ sitting }, zone) {
  return rowsWhere(sitting.link.state, (x, y) => sitting.zoneAt([x, y]) === zone);
}
function RegionButtons({ sitting, data }) {
  return /* @__PURE__ */ jsx24("div", {
    className: "PaintEditor__row PaintLayers BodyRegions",
    children: /* @__PURE__ */ jsx24(Group, {
      label: "Regions",
      children: data.regionZones?.map((zone) => {
        const lock = data.lockedRegions?.[zone];
        return /* @__PURE__ */ jsx24(ToolButton, {
          label: data.regionLabels?.[zone] ?? zone,
          hint: lock,
          icon: lock && "lock",
          color: zone === sitting.zone ? undefined : "transparent",
          worded: true,
          disabled: Boolean(lock),
          pressed: zone === sitting.zone,
          onClick: () => {
            sitting.selectZone(zone);
            sitting.tellZone();
          }
        }, zone);
      })
    })
  });
}
var GAP = 0.25;
function bracketPath([left, top, right, bottom]) {
  const arm = Math.min(1.5, (right - left + 1) / 2.5, (bottom - top + 1) / 2.5);
  const corner = (x, y, across, down) => `M${x - across * GAP} ${y - down * GAP + down * arm}v${-down * arm}h${across * arm}`;
  return [
    corner(left, top, 1, 1),
    corner(right + 1, top, -1, 1),
    corner(left, bottom + 1, 1, -1),
    corner(right + 1, bottom + 1, -1, -1)
  ].join("");
}
function RegionMarks({ sitting, data }) {
  useSignal(sitting.pointed);
  const { zone, cursor, link } = sitting;
  const { width, height } = link.state;
  const box = boxAround(regionRows({ sitting }, zone));
  const pointed = cursor && sitting.zoneAt(cursor);
  const isOther = pointed && pointed !== zone && !data.lockedRegions?.[pointed];
  const other = isOther && regionRows({ sitting }, pointed);
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" };
  const isAbove = box && box[1] >= 2;
  return /* @__PURE__ */ jsxs15(Fragment6, {
    children: [
      other && /* @__PURE__ */ jsx24(Clipped, {
        className: "BodyLayer",
        rows: rowsWhere(link.state, (x, y) => other[y][x] === "0"),
        children: /* @__PURE__ */ jsx24("svg", {
          ...frame,
          "aria-hidden": "true",
          children: /* @__PURE__ */ jsx24("path", {
            className: "BodyRegion__hover",
            d: edgePath(other, [0, 0])
          })
        })
      }),
      box && zone && /* @__PURE__ */ jsxs15(Fragment6, {
        children: [
          /* @__PURE__ */ jsxs15("svg", {
            ...frame,
            overflow: "visible",
            "aria-hidden": "true",
            children: [
              /* @__PURE__ */ jsx24("path", {
                className: "BodyRegion__under",
                d: bracketPath(box)
              }),
              /* @__PURE__ */ jsx24("path", {
                className: "BodyRegion__brackets",
                d: bracketPath(box)
              })
            ]
          }),
          /* @__PURE__ */ jsx24("div", {
            className: "BodyRegion__tag",
            "aria-hidden": "true",
            children: /* @__PURE__ */ jsx24("span", {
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

// tgui-bridge/body/Bars.tsx
import { jsx as jsx25, jsxs as jsxs16 } from "react/jsx-runtime";
var HINTS = {
  Guide: "The body under your paint",
  Parts: "Hair, wings and tails in the guide. The preview has them either way",
  Underwear: "Underwear, in both the guide and the preview",
  Gradient: "The base hair's gradient, in the guide, the preview and the palette"
};
function ViewBar({ sitting, data, shown, onShow }) {
  const { link, layer, zone } = sitting;
  const { view, painted } = link.state;
  const { label, edited } = chosenPart({ sitting, data });
  const tabs = VIEWS.map((tab) => {
    const isKnown = tab.id === view && link.state.ready;
    const hasPaint = Boolean(isKnown ? painted.includes(layer.id) : edited?.[tab.id]);
    const isLocked = data.lockedDirections?.includes(tab.id);
    return {
      ...tab,
      description: isLocked ? "Locked" : hasPaint ? "Painted" : "Blank",
      marks: isLocked ? /* @__PURE__ */ jsx25(Icon8, {
        name: "lock"
      }) : /* @__PURE__ */ jsx25("span", {
        className: "BodyPip",
        "data-lit": hasPaint
      })
    };
  });
  const own = (name) => ({
    pressed: shown[name],
    onClick: () => onShow({ ...shown, [name]: !shown[name] })
  });
  const servers = [
    ["Parts", "paw", data.canHideParts, !data.hideParts],
    ["Underwear", "shirt", data.canHideUnderwear, !data.hideUnderwear],
    ["Gradient", "droplet", data.hasGradient, Boolean(data.showGradient)]
  ];
  return /* @__PURE__ */ jsxs16("div", {
    className: "PaintEditor__row PaintEditor__top",
    children: [
      /* @__PURE__ */ jsx25(Tabs, {
        label: "Views",
        tabs,
        selected: view,
        onSelect: (dir) => sitting.setView(dir)
      }),
      zone && /* @__PURE__ */ jsxs16("span", {
        className: "BodyChosen",
        children: [
          /* @__PURE__ */ jsx25("b", {
            children: label
          }),
          !boxAround(regionRows({ sitting }, zone)) && " (not in this view)"
        ]
      }),
      /* @__PURE__ */ jsx25("span", {
        className: "PaintEditor__note PaintEditor__end",
        children: "Show"
      }),
      /* @__PURE__ */ jsxs16(Group, {
        label: "Show",
        children: [
          /* @__PURE__ */ jsx25(ToolButton, {
            label: "Guide",
            hint: HINTS.Guide,
            icon: "person",
            worded: true,
            ...own("guide")
          }),
          servers.map(([label2, icon, isOffered, pressed]) => isOffered ? /* @__PURE__ */ jsx25(ToolButton, {
            ...{ label: label2, icon, pressed },
            hint: HINTS[label2],
            worded: true,
            onClick: () => link.send(`toggle${label2}`)
          }, label2) : null),
          /* @__PURE__ */ jsx25(ToolButton, {
            label: "Grid",
            icon: "border-all",
            worded: true,
            ...own("grid")
          })
        ]
      })
    ]
  });
}
function CommandBar({ sitting, data }) {
  const { link, easel, layer } = sitting;
  const { view: dir, painted, undo, redo, tools } = link.state;
  const { label, lock } = chosenPart({ sitting, data });
  const isBody = isMarkings(data);
  const canClear = isBody ? !lock : painted.includes(layer.id);
  return /* @__PURE__ */ jsxs16("div", {
    className: "PaintEditor__row PaintEditor__panel PaintEditor__toolbar",
    children: [
      /* @__PURE__ */ jsx25(ToolButtons, {
        easel,
        flags: tools
      }),
      /* @__PURE__ */ jsx25(HistoryButtons, {
        undo,
        redo,
        onTravel: (command) => sitting.travel(command)
      }),
      /* @__PURE__ */ jsx25(ToolButton, {
        label: `Clear ${isBody ? label?.toLowerCase() ?? "region" : "direction"}`,
        hint: `Erase all of ${isBody ? "this region" : "this layer"} in the ${viewName(dir)} view`,
        icon: "broom",
        danger: true,
        worded: true,
        disabled: !canClear || data.lockedDirections?.includes(dir),
        onClick: () => sitting.sendToPart("clear", { dir })
      }),
      /* @__PURE__ */ jsx25("span", {
        className: "PaintEditor__end"
      }),
      Boolean(data.canRestorePrevious) && data.context !== "salon" && /* @__PURE__ */ jsx25(ToolButton, {
        label: "Restore previous",
        hint: "Look at the style that this one replaced, and bring it back",
        icon: "clock-rotate-left",
        worded: true,
        onClick: () => sitting.landAndSend("restorePrevious")
      }),
      /* @__PURE__ */ jsxs16(Group, {
        label: "Style files",
        children: [
          /* @__PURE__ */ jsx25(ToolButton, {
            label: "Import",
            hint: "Look at a style's file, and put it in place of this draft",
            icon: "file-import",
            worded: true,
            onClick: () => sitting.landAndSend("importStyle")
          }),
          /* @__PURE__ */ jsx25(ToolButton, {
            label: "Export",
            hint: "Download this draft",
            icon: "file-export",
            worded: true,
            onClick: () => sitting.landAndSend("exportStyle")
          })
        ]
      })
    ]
  });
}
function Emissive({ sitting, data }) {
  const dir = sitting.link.state.view;
  const { label, lock, emissive } = chosenPart({ sitting, data });
  const glows = emissive?.[dir];
  const where = [label, viewName(dir)].filter(Boolean).join(", ");
  return /* @__PURE__ */ jsx25("span", {
    className: "PaintEditor__end BodyEmissive",
    children: /* @__PURE__ */ jsxs16(Checkbox, {
      label: "Emissive",
      tooltip: data.emissiveAllowed ? `This paint glows in the dark (${where})` : "This character's preferences do not allow glowing paint",
      checked: glows,
      disabled: Boolean(lock) || !(glows || data.emissiveAllowed),
      onChange: (enabled) => sitting.sendToPart("setEmissive", { dir, enabled }),
      children: [
        "Emissive ",
        /* @__PURE__ */ jsxs16("span", {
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

// tgui-bridge/body/BaseHair.tsx
import { useState as useState13 } from "react";
import { Section as Section2 } from "tgui-core/components";

// tgui-bridge/body/Chooser.tsx
import { Fragment as Fragment7, useEffect as useEffect6, useRef as useRef8, useState as useState10 } from "react";

// tgui-bridge/ui/Dialog.tsx
import { useLayoutEffect as useLayoutEffect3, useRef as useRef7 } from "react";
import { classes as classes9 } from "tgui-core/react";
import { jsx as jsx26, jsxs as jsxs17 } from "react/jsx-runtime";
function Dialog({ title, className, buttons, children, onClose }) {
  const dialog = useRef7(null);
  useLayoutEffect3(() => {
    const element = dialog.current;
    const box = element?.closest(".Graffiti-window, .PaintEditor")?.getBoundingClientRect();
    if (element && box) {
      const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left];
      element.style.inset = gaps.map((gap) => `${Math.max(0, gap)}px`).join(" ");
    }
    element?.showModal();
    return () => element?.close();
  }, []);
  return /* @__PURE__ */ jsx26("dialog", {
    ref: dialog,
    className: classes9(["Graffiti-dialog", className]),
    "aria-label": title,
    onClick: ({ target }) => target === dialog.current && onClose(),
    onKeyDown: (event) => {
      event.stopPropagation();
      if (event.key !== "Escape")
        return;
      event.preventDefault();
      onClose();
    },
    onCancel: (event) => {
      event.preventDefault();
      onClose();
    },
    children: /* @__PURE__ */ jsxs17("div", {
      children: [
        /* @__PURE__ */ jsxs17("div", {
          className: "Graffiti-bar",
          children: [
            /* @__PURE__ */ jsx26("b", {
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

// tgui-bridge/body/Chooser.tsx
import { jsx as jsx27, jsxs as jsxs18 } from "react/jsx-runtime";
var LONGEST_SEARCH = 100;
var SHORT_LIST = 14;
function Chooser({ title, shelves, current, buttons, onClose }) {
  const [search, setSearch] = useState10("");
  const list = useRef8(null);
  useEffect6(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const matches = ({ name }) => name.toLowerCase().includes(search.trim().toLowerCase());
  const all = shelves.flatMap(({ choices }) => choices);
  const first = all.find((choice) => matches(choice) && !choice.refusal);
  const tile = ({ name, sample, hint, refusal }) => /* @__PURE__ */ jsxs18("button", {
    type: "button",
    className: "Graffiti-link BodyChooser__choice",
    title: hint,
    "aria-label": name,
    "aria-description": refusal ?? hint,
    "aria-pressed": name === current,
    "aria-disabled": Boolean(refusal),
    onClick: () => refusal || onClose(name),
    children: [
      sample,
      name,
      refusal && /* @__PURE__ */ jsx27("small", {
        children: refusal
      })
    ]
  }, name);
  return /* @__PURE__ */ jsxs18(Dialog, {
    title,
    className: "BodyChooser",
    onClose: () => onClose(),
    children: [
      /* @__PURE__ */ jsxs18("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx27(TextInput, {
            label: "Search",
            value: search,
            limit: LONGEST_SEARCH,
            onChange: setSearch,
            onEnter: () => search && first && onClose(first.name)
          }),
          buttons,
          /* @__PURE__ */ jsx27(Button, {
            onClick: () => onClose(),
            children: "Cancel"
          })
        ]
      }),
      /* @__PURE__ */ jsxs18("div", {
        className: "BodyChooser__list",
        ref: list,
        "data-long": all.length > SHORT_LIST,
        children: [
          shelves.map(({ heading, choices }, at) => {
            const found = choices.filter(matches);
            return /* @__PURE__ */ jsxs18(Fragment7, {
              children: [
                heading && found.length > 0 && /* @__PURE__ */ jsx27("div", {
                  className: "BodyChooser__heading",
                  children: `${heading} (${found.length})`
                }),
                found.map(tile)
              ]
            }, at);
          }),
          !all.some(matches) && /* @__PURE__ */ jsx27(Empty, {
            icon: "magnifying-glass",
            title: "Nothing has that name"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Colours.tsx
import { Section } from "tgui-core/components";
import { jsx as jsx28, jsxs as jsxs19 } from "react/jsx-runtime";
function colorsOf({ sitting: { link }, data }) {
  const { displayTint } = data;
  const custom = data.customPalette ?? [];
  return {
    defaults: [],
    palette: link.state.palette,
    custom,
    blended: displayTint ? link.read((workspace) => custom.map((color) => workspace.tinted(color, displayTint))) : undefined,
    mostCustom: data.maxCustomColors,
    only: data.availableColors
  };
}
function ColorButton({ color, hint, ...props }) {
  return /* @__PURE__ */ jsx28(Button, {
    className: "PaintButton BodyColor",
    tooltip: hint ?? props.label,
    ...props,
    children: /* @__PURE__ */ jsx28("span", {
      className: "PaintEditor__paint",
      style: { color }
    })
  });
}
function BrushColor({ sitting: { brush } }) {
  useSignal(brush.changed);
  return /* @__PURE__ */ jsxs19("span", {
    className: "PaintEditor__row PaintEditor__count PaintEditor__note BodyColor",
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
function Colours({ sitting, data, colors }) {
  const { brush, link } = sitting;
  const own = isMarkings(data) ? "mutant" : "hair";
  const blend = (mode) => ({
    checked: data.colorMode === mode,
    tooltip: "Multiplies your Custom colours. Paint that is already there keeps its own",
    onChange: (isOn) => link.send("setColorMode", { mode: isOn ? mode : "literal" })
  });
  return /* @__PURE__ */ jsxs19(Section, {
    title: "Colours",
    buttons: /* @__PURE__ */ jsx28(BrushColor, {
      sitting
    }),
    children: [
      /* @__PURE__ */ jsx28(Swatches, {
        brush,
        colors,
        send: (action, params) => link.send(action, params)
      }),
      /* @__PURE__ */ jsxs19("fieldset", {
        className: "BodyBlend",
        "aria-label": "Blending",
        children: [
          /* @__PURE__ */ jsx28(Checkbox, {
            ...blend(own),
            children: `Blend with ${own} colour`
          }),
          /* @__PURE__ */ jsx28(Checkbox, {
            ...blend("tint"),
            children: "Blend with colour"
          }),
          /* @__PURE__ */ jsx28(ColorButton, {
            label: "Blend colour",
            color: data.customTint,
            onClick: () => link.send("pickTint")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Sample.tsx
import { useEffect as useEffect7, useId as useId2, useRef as useRef9, useState as useState11 } from "react";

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

// tgui-bridge/body/Sample.tsx
import { jsx as jsx29, jsxs as jsxs20 } from "react/jsx-runtime";
var LEAST_SCALE = 2;
var MARGIN = 2;
function zoomTo(box) {
  const [left, top, right, bottom] = box ?? [0, 0, GRAFFITI_WIDTH - 1, GRAFFITI_WIDTH - 1];
  const side = Math.max(right - left, bottom - top) + 1 + 2 * MARGIN;
  const scale = Math.max(LEAST_SCALE, Math.floor(LEAST_SCALE * GRAFFITI_WIDTH / side));
  const shift = (from, to) => scale > LEAST_SCALE ? (GRAFFITI_WIDTH - 1 - from - to) / 2 : 0;
  return `scale(${scale}) translate(${shift(left, right)}px, ${shift(top, bottom)}px)`;
}
function HairSample({ icon }) {
  return /* @__PURE__ */ jsx29("span", {
    className: "BodySample",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsx29("span", {
      className: `preferences32x32 ${icon}`,
      style: { transform: zoomTo(null) }
    })
  });
}
function Tint({ id, color }) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  return /* @__PURE__ */ jsx29("svg", {
    className: "BodyDefinitions",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsx29("filter", {
      id,
      colorInterpolationFilters: "sRGB",
      children: /* @__PURE__ */ jsx29("feColorMatrix", {
        values: `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`
      })
    })
  });
}
function MarkingSample({ icon, zoom, species, color }) {
  const id = useId2();
  const marking = useRef9(null);
  const [blankIcon, setBlankIcon] = useState11();
  useEffect7(() => {
    if (marking.current)
      isBlankCell(marking.current).then((is) => is && setBlankIcon(icon));
  }, [icon]);
  const transform = zoomTo(zoom);
  return /* @__PURE__ */ jsxs20("span", {
    className: "BodySample",
    children: [
      species && /* @__PURE__ */ jsx29("span", {
        className: `species_body32x32 ${species}-south`,
        style: { transform }
      }),
      color && /* @__PURE__ */ jsx29(Tint, {
        id,
        color
      }),
      /* @__PURE__ */ jsx29("span", {
        ref: marking,
        className: `preferences32x32 ${icon}`,
        style: { transform, filter: color && `url("#${id}")` }
      }),
      blankIcon === icon && /* @__PURE__ */ jsx29("small", {
        children: "Back only"
      })
    ]
  });
}

// tgui-bridge/body/Stepper.tsx
import { useEffect as useEffect8, useState as useState12 } from "react";
import { Icon as Icon9 } from "tgui-core/components";
import { jsx as jsx30, jsxs as jsxs21 } from "react/jsx-runtime";
var PATIENCE_MS3 = 3000;
function Stepper({ label, noun, name, names, disabled, onStep, onOpen }) {
  const [sent, setSent] = useState12();
  if (sent !== undefined && sent === name)
    setSent(undefined);
  useEffect8(() => {
    if (sent === undefined)
      return;
    const timer = setTimeout(() => setSent(undefined), PATIENCE_MS3);
    return () => clearTimeout(timer);
  }, [sent]);
  const shown = sent ?? name ?? "";
  const at = names.indexOf(shown);
  const arrow = (step) => {
    const next = names.at(at < 0 ? Math.min(step, 0) : (at + step) % names.length);
    return {
      disabled: disabled || next === undefined || next === shown,
      onClick: () => next !== undefined && onStep(next) && setSent(next)
    };
  };
  return /* @__PURE__ */ jsxs21("span", {
    className: "PaintEditor__group BodyStepper",
    children: [
      /* @__PURE__ */ jsx30(ToolButton, {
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
          /* @__PURE__ */ jsx30("span", {
            className: "Graffiti-label",
            children: shown
          }),
          /* @__PURE__ */ jsx30(Icon9, {
            name: "chevron-down"
          })
        ]
      }),
      /* @__PURE__ */ jsx30(ToolButton, {
        label: `Next ${noun}`,
        icon: "chevron-right",
        ...arrow(1)
      })
    ]
  });
}

// tgui-bridge/body/BaseHair.tsx
import { jsx as jsx31, jsxs as jsxs22 } from "react/jsx-runtime";
function BaseHair({ sitting, data }) {
  const [isChoosing, setChoosing] = useState13(false);
  const { hairStyle, hairStyles = [], hairStyleIcons } = data;
  const disabled = !data.canChangeHair;
  const wear = (style) => sitting.landAndSend("setHairStyle", { style });
  const choice = (name) => {
    const icon = hairStyleIcons?.[name];
    return { name, sample: icon && /* @__PURE__ */ jsx31(HairSample, {
      icon
    }) };
  };
  return /* @__PURE__ */ jsxs22(Section2, {
    title: data.appendages ? "Base hair" : "Base facial hair",
    children: [
      /* @__PURE__ */ jsxs22("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx31(Stepper, {
            label: "Hairstyle",
            noun: "hairstyle",
            name: hairStyle,
            names: hairStyles,
            disabled,
            onStep: wear,
            onOpen: () => setChoosing(true)
          }),
          /* @__PURE__ */ jsx31(ColorButton, {
            label: "Hair colour",
            hint: "Hair colour. Paint in the hair's own shades changes with it",
            color: data.hairColor,
            disabled,
            onClick: () => sitting.landAndSend("pickHairColor")
          })
        ]
      }),
      isChoosing && /* @__PURE__ */ jsx31(Chooser, {
        title: "Choose a hairstyle",
        shelves: [{ choices: hairStyles.map(choice) }],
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
import { useMemo, useState as useState14 } from "react";
import { Section as Section3 } from "tgui-core/components";

// tgui-bridge/body/sheets.ts
import { useEffect as useEffect9, useRef as useRef10 } from "react";
var RETRY_MS = 3000;
function useSheets({ sitting, data }, needed) {
  const { markingSheets: held, markingSheetsKey: key } = data;
  const have = held?.key;
  const askedFor = useRef10(null);
  useEffect9(() => {
    if (!key || have === key)
      return;
    const ask = () => sitting.sendToGame("markingSheets", { have });
    if (askedFor.current !== key)
      ask();
    askedFor.current = key;
    if (!needed)
      return;
    const timer = setInterval(ask, RETRY_MS);
    return () => clearInterval(timer);
  }, [sitting, key, have, needed]);
  return held && have === key ? held : undefined;
}
var FOLLOWERS = ["follows_primary", "follows_secondary", "follows_tertiary"];
var ORDINALS = ["first", "second", "third"];
function startingColor({ info, fur, defaults }, name) {
  const mode = info[name]?.color_mode ?? "";
  const at = FOLLOWERS.indexOf(mode);
  if (at >= 0)
    return { color: fur[at], source: `Starts in the ${ORDINALS[at]} mutant colour` };
  const source = mode === "locked" ? "Its colour is fixed" : "Starts in a colour of its own";
  return { color: defaults[name], source };
}
function isRecommended({ info, species }, name) {
  const ids = info[name]?.recommended_species;
  return !ids || ids.split(",").includes(species);
}
function clashes(offered, worn, sheets) {
  const grouped = (names) => json(names.map((name) => ({ name, group: sheets?.info[name]?.exclusion_group || null })));
  const places = call(() => marking_clashes(grouped(offered), grouped(worn)));
  const pairs = offered.map((name, at) => [name, worn[places[at]]]);
  return new Map(pairs.filter(([, rival]) => rival !== undefined));
}

// tgui-bridge/body/MarkingChooser.tsx
import { jsx as jsx32 } from "react/jsx-runtime";
function frontBox({ regions, regionZones }, zone) {
  const [rows, mark] = [regions?.[2] ?? [], String((regionZones?.indexOf(zone) ?? -1) + 1)];
  const left = ((rows[0]?.length ?? GRAFFITI_WIDTH) - GRAFFITI_WIDTH) / 2;
  return boxAround(rowsWhere({ width: GRAFFITI_WIDTH, height: GRAFFITI_WIDTH }, (x, y) => rows[y]?.[left + x] === mark));
}
function MarkingChooser({ data, zone, sheets, rivals, current, onRemove, onClose }) {
  const zoom = frontBox(data, zone);
  const choice = (name) => {
    const icon = data.regionMarkingIcons?.[zone]?.[name];
    const start = sheets && startingColor(sheets, name);
    const rival = rivals.get(name);
    return {
      name,
      sample: icon && /* @__PURE__ */ jsx32(MarkingSample, {
        ...{ icon, zoom },
        species: sheets?.speciesIcon,
        color: start?.color
      }),
      hint: start?.source,
      refusal: rival && (rival === name ? "Already on" : `Not with ${rival}`)
    };
  };
  const offered = data.regionMarkingChoices?.[zone] ?? [];
  const isOwn = (name) => !sheets || isRecommended(sheets, name);
  const [own, foreign] = [offered.filter(isOwn), offered.filter((name) => !isOwn(name))];
  return /* @__PURE__ */ jsx32(Chooser, {
    title: "Choose a marking",
    shelves: [
      {
        heading: foreign.length > 0 ? `For ${sheets?.speciesName}` : undefined,
        choices: own.map(choice)
      },
      { heading: "Meant for other species", choices: foreign.map(choice) }
    ],
    buttons: current && /* @__PURE__ */ jsx32(Button, {
      icon: "trash",
      onClick: onRemove,
      children: "Take it off"
    }),
    ...{ current, onClose }
  });
}

// tgui-bridge/body/BaseMarkings.tsx
import { jsx as jsx33, jsxs as jsxs23 } from "react/jsx-runtime";
function BaseMarkings({ sitting, data }) {
  const { zone } = sitting;
  const rows = zone && data.regionMarkings?.[zone];
  return rows && /* @__PURE__ */ jsx33(Panel, {
    sitting,
    data,
    zone,
    rows
  }, zone);
}
function Panel({ sitting, data, zone, rows }) {
  const [choosing, setChoosing] = useState14(null);
  const sheets = useSheets({ sitting, data }, choosing !== null);
  const offered = data.regionMarkingChoices?.[zone];
  const rivals = useMemo(() => {
    const worn = rows.map(({ name }) => name);
    const at = (place) => clashes(offered ?? [], worn.toSpliced(place, 1), sheets);
    return Array.from({ length: rows.length + 1 }, (_, place) => at(place));
  }, [offered, rows, sheets]);
  const free = (place) => offered?.filter((name) => !rivals[place].has(name)) ?? [];
  const { label, lock } = chosenPart({ sitting, data });
  const disabled = Boolean(lock);
  const isFull = rows.length >= (data.maxBaseMarkings ?? 0) || free(rows.length).length === 0;
  const current = choosing === null ? undefined : rows[choosing];
  const swap = (index, name) => sitting.sendToPart("setBaseMarking", { index, name });
  const remove = (index) => sitting.sendToPart("removeBaseMarking", { index });
  return /* @__PURE__ */ jsxs23(Section3, {
    title: `${label} base markings`,
    buttons: /* @__PURE__ */ jsx33(ToolButton, {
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
              /* @__PURE__ */ jsx33(Stepper, {
                label: `Change ${name}`,
                noun: "marking",
                ...{ name, disabled },
                names: free(place),
                onStep: (next) => swap(index, next),
                onOpen: () => setChoosing(place)
              }),
              /* @__PURE__ */ jsx33(ColorButton, {
                label: `Colour of ${name}`,
                hint: locked ? `The colour of ${name} is fixed` : undefined,
                color,
                disabled: disabled || Boolean(locked),
                onClick: () => sitting.sendToPart("pickBaseMarkingColor", { index })
              }),
              /* @__PURE__ */ jsx33(ToolButton, {
                label: `Remove ${name}`,
                icon: "trash",
                danger: true,
                disabled,
                onClick: () => remove(index)
              })
            ]
          }, index)),
          rows.length === 0 && /* @__PURE__ */ jsx33("span", {
            className: "PaintEditor__note",
            children: "None. The game's own markings go under your drawing."
          })
        ]
      }),
      choosing !== null && /* @__PURE__ */ jsx33(MarkingChooser, {
        ...{ data, zone, sheets },
        rivals: rivals[Math.min(choosing, rows.length)],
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
            sitting.sendToPart("addBaseMarking", { name });
        }
      })
    ]
  });
}

// tgui-bridge/body/Candidate.tsx
import { NoticeBox as NoticeBox2 } from "tgui-core/components";

// tgui-bridge/body/Portrait.tsx
import { useId as useId3, useState as useState16 } from "react";

// tgui-bridge/editor/fit.ts
import { useLayoutEffect as useLayoutEffect4, useRef as useRef11, useState as useState15 } from "react";
function useFit(width, height) {
  const room = useRef11(null);
  const [share, setShare] = useState15(1);
  useLayoutEffect4(() => {
    const element = room.current;
    if (!element)
      return;
    const fit = () => {
      const box = element.getBoundingClientRect();
      const [across, down] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
      const zoom = Math.floor(Math.min(across / width, down / height));
      if (zoom > 0)
        setShare(zoom * width / across);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [width, height]);
  return [room, share];
}

// tgui-bridge/body/Portrait.tsx
import { jsx as jsx34, jsxs as jsxs24 } from "react/jsx-runtime";
function Light({ glow, bloom }) {
  const id = useId3();
  const white = (red, green) => `0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ${red} ${green} 0 0 0`;
  const filter = (name, values2) => /* @__PURE__ */ jsxs24("filter", {
    id: id + name,
    colorInterpolationFilters: "sRGB",
    children: [
      /* @__PURE__ */ jsx34("feColorMatrix", {
        values: values2
      }),
      /* @__PURE__ */ jsx34("feComposite", {
        in2: "SourceAlpha",
        operator: "in"
      })
    ]
  });
  return /* @__PURE__ */ jsxs24("div", {
    className: "BodyPortrait__light",
    children: [
      /* @__PURE__ */ jsxs24("svg", {
        className: "BodyDefinitions",
        "aria-hidden": "true",
        children: [
          filter("glow", white(1, 1)),
          filter("bloom", white(1, 0))
        ]
      }),
      glow && /* @__PURE__ */ jsx34("img", {
        src: glow,
        alt: "",
        style: { filter: `url("#${id}glow")` }
      }),
      glow && bloom > 0 && /* @__PURE__ */ jsx34("img", {
        src: glow,
        alt: "",
        style: { filter: `url("#${id}bloom") blur(${bloom * 2}cqw)` }
      })
    ]
  });
}
function Portrait({ label, src, tile, dark }) {
  const [{ width, height, isHalf }, setSize] = useState16({
    width: GRAFFITI_WIDTH,
    height: GRAFFITI_WIDTH,
    isHalf: false
  });
  const columns = isHalf ? width / 2 : width;
  const [room, share] = useFit(columns, height);
  return /* @__PURE__ */ jsx34("div", {
    className: "BodyPortrait",
    ref: room,
    children: src ? /* @__PURE__ */ jsx34("div", {
      className: "BodyPortrait__frame",
      style: { width: percent(share, 1), aspectRatio: `${columns} / ${height}` },
      children: /* @__PURE__ */ jsxs24("div", {
        className: "BodyPortrait__picture",
        "data-half": isHalf,
        children: [
          /* @__PURE__ */ jsx34(Backdrop, {
            tile,
            width
          }),
          /* @__PURE__ */ jsx34("img", {
            src,
            alt: label,
            onLoad: ({ currentTarget: image }) => setSize({
              width: image.naturalWidth,
              height: image.naturalHeight,
              isHalf: pictureFitsMiddleHalf(image)
            })
          }),
          dark && /* @__PURE__ */ jsx34(Light, {
            ...dark
          })
        ]
      })
    }) : /* @__PURE__ */ jsx34("span", {
      className: "PaintEditor__note",
      children: "Drawing the preview…"
    })
  });
}

// tgui-bridge/body/Candidate.tsx
import { jsx as jsx35, jsxs as jsxs25 } from "react/jsx-runtime";
function Candidate({ candidate, tile, isBodiless, send }) {
  const { source, previews, summary, regions, skipped } = candidate;
  const isUnseen = isBodiless && !previews;
  const cancel = () => send("cancelCandidate");
  return /* @__PURE__ */ jsxs25(Dialog, {
    title: source === "restore" ? "Restore the previous style?" : "Import this style?",
    className: "BodyCandidate",
    onClose: cancel,
    children: [
      isUnseen ? /* @__PURE__ */ jsx35(NoticeBox2, {
        children: "The body cannot be shown, so there is no preview."
      }) : /* @__PURE__ */ jsx35("div", {
        className: "BodyCandidate__views",
        children: VIEWS.map(({ id, label }) => /* @__PURE__ */ jsxs25("figure", {
          children: [
            /* @__PURE__ */ jsx35(Portrait, {
              label,
              src: previews?.[id],
              tile
            }),
            /* @__PURE__ */ jsx35("figcaption", {
              className: "PaintEditor__note",
              children: label
            })
          ]
        }, id))
      }),
      summary && /* @__PURE__ */ jsxs25("div", {
        children: [
          "Base hair: ",
          summary
        ]
      }),
      regions && regions.length > 0 && /* @__PURE__ */ jsxs25("div", {
        children: [
          "This replaces: ",
          regions.join(", "),
          "."
        ]
      }),
      skipped && skipped.length > 0 && /* @__PURE__ */ jsxs25(NoticeBox2, {
        children: [
          "Skipped: ",
          skipped.join(", "),
          "."
        ]
      }),
      /* @__PURE__ */ jsxs25("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx35("span", {
            className: "PaintEditor__note",
            children: "It changes only your draft, and you can undo it."
          }),
          /* @__PURE__ */ jsx35("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsx35(ToolButton, {
            label: "Cancel",
            worded: true,
            onClick: cancel
          }),
          /* @__PURE__ */ jsx35(ToolButton, {
            label: "Replace draft",
            icon: "check",
            color: "good",
            worded: true,
            disabled: !previews && !isUnseen,
            onClick: () => send("confirmCandidate")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Canvas.tsx
import { useMemo as useMemo2 } from "react";

// tgui-bridge/editor/brush.ts
class Brush {
  send;
  changed = new Signal;
  color = "#000000";
  reported = null;
  unanswered = [];
  isMixed = false;
  constructor(send) {
    this.send = send;
  }
  mix(color) {
    this.isMixed = true;
    this.show(color);
  }
  commit() {
    if (this.isMixed)
      this.choose(this.color, "addColor");
    this.isMixed = false;
  }
  choose(color, action = "selectColor", params = { color }) {
    if (!this.send(action, params))
      return;
    if (this.unanswered.length > 0 || !isSameColor(color, this.reported ?? "")) {
      this.unanswered.push(color);
    }
    this.isMixed = false;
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
    this.isMixed = false;
    this.show(color);
  }
  leaveToServer() {
    this.reported = null;
  }
  show(color) {
    this.color = color;
    this.changed.raise();
  }
}

// tgui-bridge/editor/easel.ts
var MOST_SAMPLES = 2000;
var clipboard = null;
var isSame = (one, other) => one[0] === other[0] && one[1] === other[1];
function holds({ rect: [left, top, right, bottom], mask }, [x, y]) {
  return x >= left && x <= right && y >= top && y <= bottom && mask?.[y - top][x - left] !== "0";
}

class Easel {
  host;
  settings = FIRST_SETTINGS;
  gesture = null;
  changed = new Signal;
  moved = new Signal;
  copied = new Signal;
  pasted = new Signal;
  lastPoint = null;
  constructor(host) {
    this.host = host;
  }
  set(change) {
    if (change.tool && change.tool !== this.settings.tool && !this.land())
      return;
    this.settings = { ...this.settings, ...change };
    this.changed.raise();
  }
  press(point, { secondary, shift, alt } = {}) {
    this.cancel();
    const { host } = this;
    const { tool, size, filled, mirrorX, mirrorY } = this.settings;
    const layer = host.layer();
    if (!secondary)
      host.touch?.(point);
    if (!secondary && (alt || tool === "eyedropper")) {
      host.sample(point);
    } else if (tool === "select") {
      const selection = host.selection();
      const grabs = selection && holds(selection, point);
      const kind = secondary ? "subtract" : grabs ? "drag" : "select";
      this.gesture = { kind, layer, from: point, to: point };
    } else if (!secondary) {
      const { shape, filledShape } = TOOLS[tool];
      const color = tool === "eraser" ? null : host.color();
      if (shape) {
        const start = shift && shape === "freehand" && this.lastPoint;
        const stroke = { points: [start || point, point], color, size, mirrorX, mirrorY };
        const drawn = filled && filledShape || shape;
        this.gesture = { kind: "stroke", layer, stroke: { ...stroke, shape: drawn } };
      } else {
        host.edit((sheet) => sheet.fill(layer, point, host.color()));
      }
      host.drawing?.(point, color === null);
    }
    if (!this.gesture)
      host.rest?.();
    this.moved.raise();
  }
  move(samples) {
    const { gesture, host } = this;
    const point = samples.at(-1);
    if (!gesture || !point)
      return;
    if (gesture.kind !== "subtract")
      for (const sample of samples)
        host.touch?.(sample);
    if (gesture.kind === "stroke") {
      const { points, shape, color } = gesture.stroke;
      const last2 = () => points[points.length - 1];
      if (samples.every((sample) => isSame(sample, last2())))
        return;
      if (shape !== "freehand")
        points[1] = point;
      else
        for (const sample of samples)
          if (!isSame(sample, last2()))
            points.push(sample);
      if (points.length > MOST_SAMPLES) {
        const stroke = { ...gesture.stroke, points: points.splice(0, points.length, point) };
        host.edit((sheet) => sheet.draw(gesture.layer, stroke));
      }
      host.drawing?.(point, color === null);
    } else {
      if (isSame(point, gesture.to))
        return;
      gesture.to = point;
      const [x, y] = gesture.from;
      if (gesture.kind === "drag")
        host.edit((sheet) => sheet.drag([point[0] - x, point[1] - y]));
    }
    this.moved.raise();
  }
  command(change) {
    const isTaken = this.host.edit(change);
    this.host.rest?.();
    return isTaken;
  }
  release() {
    const { gesture } = this;
    if (!gesture)
      return;
    this.gesture = null;
    if (gesture.kind === "stroke")
      this.lastPoint = gesture.stroke.points.at(-1) ?? null;
    this.command((sheet) => {
      if (gesture.kind === "stroke")
        return sheet.draw(gesture.layer, gesture.stroke);
      const { kind, layer, from, to } = gesture;
      if (kind === "drag")
        return sheet.release();
      if (kind === "subtract")
        return sheet.subtract(from, to);
      return isSame(from, to) && sheet.selection ? sheet.deselect() : sheet.select(layer, from, to);
    });
  }
  cancel() {
    const { gesture } = this;
    if (gesture?.kind === "drag") {
      this.move([gesture.from]);
      this.release();
    } else if (gesture) {
      this.gesture = null;
      this.moved.raise();
    }
  }
  land() {
    this.release();
    return !this.host.selection() || this.command((sheet) => sheet.deselect());
  }
  discard() {
    this.gesture = null;
    this.command((sheet) => sheet.cancelSelection());
  }
  turn(turn) {
    this.release();
    this.command((sheet) => sheet.turn(turn));
  }
  copy(allLayers = this.settings.copyAll) {
    this.host.edit((sheet) => {
      const clip = sheet.copy(allLayers);
      this.keep(clip, "Copied");
      if (clip && allLayers)
        this.host.copiedAll?.(clip);
    });
  }
  amendCopy(part, whole) {
    if (clipboard === part)
      clipboard = whole;
    return clipboard === whole;
  }
  cut() {
    this.release();
    this.command((sheet) => this.keep(sheet.cut().clip, "Cut"));
  }
  keep(clip, confirmation) {
    if (!clip)
      return;
    clipboard = clip;
    this.copied.raise();
    this.host.confirm(confirmation);
  }
  paste(clip = clipboard) {
    if (!clip)
      return false;
    this.release();
    this.set({ tool: "select" });
    const placed = this.host.placed?.(clip) ?? clip;
    const isThere = this.command((sheet) => sheet.paste(this.host.layer(), placed));
    if (!isThere)
      return false;
    this.pasted.raise();
    this.host.confirm("Pasted");
    return true;
  }
}

// tgui-bridge/editor/link.ts
var REASONS = {
  too_many_colors: ": there is no room for another colour",
  not_allowed: ": it is not allowed here",
  loses_paint: ": it would lose paint"
};
function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

class Link {
  workspace;
  act;
  changed = new Signal;
  state;
  selection = null;
  isReady = false;
  isEnding = false;
  waiting = 0;
  unconfirmed = 0;
  notice = { revision: 0, text: null };
  timer;
  isOpen = true;
  constructor(workspace, act) {
    this.workspace = workspace;
    this.act = act;
    this.state = workspace.state;
  }
  edit(change) {
    return !this.isEnding && this.change(change);
  }
  change(change) {
    const isTaken = this.read((workspace) => [change(workspace)]) !== undefined;
    this.flush();
    return isTaken;
  }
  send(action, params) {
    return this.edit((workspace) => workspace.send(action, params));
  }
  read(look) {
    try {
      return this.isOpen ? look(this.workspace) : undefined;
    } catch (error) {
      this.notice = { revision: this.notice.revision + 1, text: sentence(error), tone: "bad" };
      return;
    }
  }
  receive(data) {
    this.change((workspace) => {
      const { resync, refused } = workspace.receive(data);
      this.isReady ||= !resync;
      const code = refused.find((one) => one !== "no_change");
      if (code)
        throw new Error(`the server took back an edit${REASONS[code] ?? ""}`);
    });
  }
  tell(text, tone) {
    this.notice = { revision: this.notice.revision + 1, text, tone };
    this.changed.raise();
  }
  flush(closing = false) {
    clearTimeout(this.timer);
    this.read((workspace) => {
      const now = performance.now();
      const { acts, waiting, unconfirmed, nextAt } = workspace.flush(now, { closing });
      if (nextAt !== null)
        this.timer = setTimeout(() => this.flush(), Math.ceil(nextAt - now));
      Object.assign(this, { waiting, unconfirmed });
      this.state = workspace.state;
      this.selection = workspace.selection;
      for (const [action, params] of acts)
        this.act(action, params);
    });
    if (this.isOpen)
      this.changed.raise();
  }
  close() {
    clearTimeout(this.timer);
    this.read((workspace) => workspace.free());
    this.isOpen = false;
  }
}

// tgui-bridge/editor/painter.ts
class Painter {
  link;
  easel;
  layers = new Map;
  constructor(link, easel) {
    this.link = link;
    this.easel = easel;
    link.changed.listen(() => this.draw());
    easel.moved.listen(() => this.draw(easel.gesture?.layer));
  }
  draw(only) {
    const { gesture } = this.easel;
    const { layers, width, height } = this.link.state;
    this.link.read((workspace) => {
      for (const { id } of layers) {
        const canvas = this.layers.get(id);
        if (!canvas || only && id !== only)
          continue;
        const stroke = gesture?.kind === "stroke" && gesture.layer === id ? gesture.stroke : undefined;
        putChangedPixels(canvas, [width, height], (into) => workspace.layerRgba(id, { into, stroke }));
      }
    });
  }
}

// tgui-bridge/editor/bench.ts
var SOUND_SPACING = 1000;
var FETCHING = "Fetching the picture…";

class Bench {
  link;
  brush;
  easel;
  painter;
  isAcknowledged = false;
  chosen;
  added = new Set;
  soundedAt = Number.NEGATIVE_INFINITY;
  constructor(act, patches) {
    const link = new Link(new Workspace(null, { patches }), act);
    this.link = link;
    this.brush = new Brush((action, params) => link.send(action, params));
    this.easel = new Easel({
      edit: (change) => link.edit(change),
      selection: () => link.selection,
      layer: () => this.layer.id,
      color: () => this.brush.color,
      sample: (point) => this.sample(point),
      touch: (point) => this.touch?.(point),
      rest: () => this.rest?.(),
      confirm: (text) => link.tell(text, "good"),
      copiedAll: (clip) => this.copiedAll?.(clip),
      placed: (clip) => this.placed?.(clip),
      drawing: (point, erasing) => {
        const now = performance.now();
        if (now - this.soundedAt < SOUND_SPACING)
          return;
        this.soundedAt = now;
        this.sound(point, erasing);
      }
    });
    this.painter = new Painter(link, this.easel);
  }
  get layer() {
    const { layers } = this.link.state;
    return layers.find(({ id }) => id === this.chosen) ?? layers[0];
  }
  receive(data) {
    const { link } = this;
    const before = link.state.layers;
    link.receive(data);
    if (this.added.size > 0)
      this.followNames(before);
    const color = data.editorPatch?.brush ?? data.editorData?.serverSelectedColor;
    if (color)
      this.brush.report(color);
    if (data.focusLayer && !this.added.delete(data.focusLayer))
      this.choose(data.focusLayer);
    this.isAcknowledged = Boolean(data.editorPatch);
    const isEnding = Boolean(data.editorPatch?.ending);
    if (isEnding === link.isEnding)
      return;
    if (isEnding) {
      this.easel.land();
      link.send("sentAll");
    }
    link.isEnding = isEnding;
    link.flush(isEnding);
  }
  followNames(before) {
    const { layers } = this.link.state;
    if (layers.length !== before.length)
      return;
    const named = (id) => this.added.has(id) && layers[before.findIndex((layer) => layer.id === id)]?.id || id;
    const { gesture } = this.easel;
    if (gesture)
      gesture.layer = named(gesture.layer);
    this.chosen &&= named(this.chosen);
    this.added = new Set([...this.added].map(named));
    this.link.changed.raise();
  }
  get blocked() {
    if (this.link.isEnding)
      return "Closing…";
    return this.link.isReady ? undefined : FETCHING;
  }
  settle() {
    this.easel.land();
    return this.link.waiting + this.link.unconfirmed === 0;
  }
  linger() {
    this.link.tell("Closing once the server has your last edits…");
  }
  finish() {
    this.easel.land();
    this.brush.commit();
    this.link.flush(true);
  }
  close() {
    this.link.flush(true);
    this.link.close();
  }
  landAndSend(action, params) {
    this.brush.commit();
    return this.easel.land() && this.link.send(action, params);
  }
  choose(id) {
    if (id === this.layer.id || !this.easel.land())
      return;
    this.chosen = id;
    this.link.changed.raise();
  }
  addLayer(action, params) {
    const before = this.link.state.layers.map(({ id }) => id);
    this.landAndSend(action, params);
    const layer = this.link.state.layers.find(({ id }) => !before.includes(id));
    if (!layer)
      return;
    this.added.add(layer.id);
    this.choose(layer.id);
  }
  removeLayer(action) {
    const { layers } = this.link.state;
    const at = layers.indexOf(this.layer);
    const neighbour = layers[at - 1] ?? layers[at + 1];
    if (this.landAndSend(action, { id: this.layer.id }))
      this.choose(neighbour.id);
  }
  travel(command) {
    this.easel.discard();
    if (this.link.state[command])
      this.link.send("spriteEditorCommand", { command, count: 1 });
  }
}

// tgui-bridge/editor/LayerCanvas.tsx
import { useLayoutEffect as useLayoutEffect5, useRef as useRef12 } from "react";
import { jsx as jsx36 } from "react/jsx-runtime";
function LayerCanvas({ painter, id, dim }) {
  const canvas = useRef12(null);
  useLayoutEffect5(() => {
    if (canvas.current)
      painter.layers.set(id, canvas.current);
    painter.draw(id);
    return () => void painter.layers.delete(id);
  }, [painter, id]);
  return /* @__PURE__ */ jsx36("canvas", {
    ref: canvas,
    "data-layer": id,
    className: dim ? "PaintStage__dim" : undefined
  });
}

// tgui-bridge/editor/Stage.tsx
import { useLayoutEffect as useLayoutEffect6, useRef as useRef13 } from "react";
import { clamp } from "tgui-core/math";

// tgui-bridge/editor/footprint.ts
var MIDDLE = GRAFFITI_WIDTH / 2;
var paths = new Map;
function brushPath(size) {
  let path = paths.get(size);
  if (path === undefined) {
    const blank = new Workspace;
    const rgba = blank.layerRgba("l1", {
      stroke: { points: [[MIDDLE, MIDDLE]], color: "#000000", size }
    });
    blank.free();
    const cells = Array.from({ length: rgba.length / 4 }, (_, at) => rgba[at * 4 + 3] ? 1 : 0);
    const rows = cells.join("").match(new RegExp(`.{${GRAFFITI_WIDTH}}`, "g")) ?? [];
    path = edgePath(rows, [-MIDDLE, -MIDDLE]);
    paths.set(size, path);
  }
  return path;
}

// tgui-bridge/editor/Stage.tsx
import { jsx as jsx37, jsxs as jsxs26 } from "react/jsx-runtime";
var TILE = 32;
function selectionPath({ rect, mask }) {
  return mask ? edgePath(mask, [rect[0], rect[1]]) : boxPath(rect);
}
function Stage(props) {
  const { width, height, easel, selection, mask, grid, blocked } = props;
  const { tool, size, mirrorX, mirrorY } = easel.settings;
  const [start, end] = props.columns ?? [0, width];
  const span = end - start;
  const [room, share] = useFit(span, height);
  const canvas = useWheel(props.onWheel);
  const brush = useRef13(null);
  const marquee = useRef13(null);
  const readout = useRef13(null);
  const cursor = useRef13([width >> 1, height >> 1]);
  useLayoutEffect6(() => {
    const showMarquee = () => {
      const { gesture } = easel;
      const isBox = gesture?.kind === "select" || gesture?.kind === "subtract";
      marquee.current?.setAttribute("d", isBox ? boxPath(spanning(gesture.from, gesture.to)) : "");
    };
    showMarquee();
    return easel.moved.listen(showMarquee);
  });
  useLayoutEffect6(() => easel.pasted.listen(() => canvas.current?.focus()), [easel, canvas]);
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
  const toPixel = ([x, y]) => [start + Math.floor(x * span), Math.floor(y * height)];
  const pointer = usePointer({
    down(at, { button, shiftKey, altKey }) {
      if (!blocked)
        easel.press(toPixel(at), { secondary: button === 2, shift: shiftKey, alt: altKey });
    },
    drag: (samples) => easel.move(samples.map(toPixel)),
    up(at) {
      easel.move([toPixel(at)]);
      easel.release();
    },
    cancel: () => easel.cancel(),
    hover: (at) => showCursor(at && toPixel(at))
  });
  const onKeyDown = (event) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== " ")
      return;
    event.preventDefault();
    const [[x, y], [dx, dy]] = [cursor.current, step ?? [0, 0]];
    showCursor([clamp(x + dx, start, end - 1), clamp(y + dy, 0, height - 1)]);
    if (step)
      easel.move([cursor.current]);
    else if (!event.repeat && !blocked && !easel.gesture) {
      easel.press(cursor.current, { secondary: event.ctrlKey, shift: event.shiftKey });
    }
  };
  const outline = brushPath(hasBrush(tool) ? size : 1);
  const selected = selection ? selectionPath(selection) : "";
  return /* @__PURE__ */ jsxs26("div", {
    className: "PaintStage",
    children: [
      /* @__PURE__ */ jsx37("div", {
        className: "PaintStage__room",
        ref: room,
        children: /* @__PURE__ */ jsxs26("div", {
          className: "PaintStage__canvas",
          ref: canvas,
          role: "application",
          "aria-label": "Canvas",
          "aria-description": "The arrow keys move the brush, and Space presses it.",
          "aria-disabled": Boolean(blocked),
          "data-left": start || undefined,
          tabIndex: 0,
          style: {
            width: `${share * 100}%`,
            aspectRatio: `${span} / ${height}`,
            backgroundSize: `${400 / span}% ${400 / height}%`
          },
          onKeyDown,
          onKeyUp: (event) => event.key === " " && easel.release(),
          onBlur: () => {
            easel.release();
            showCursor(null);
          },
          ...pointer,
          children: [
            /* @__PURE__ */ jsxs26("div", {
              className: "PaintStage__sheet",
              style: { left: `${-100 * start / span}%`, width: `${100 * width / span}%` },
              children: [
                props.children,
                /* @__PURE__ */ jsxs26("svg", {
                  viewBox: `0 0 ${width} ${height}`,
                  preserveAspectRatio: "none",
                  "aria-hidden": "true",
                  children: [
                    mask && /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__shade",
                      d: areaPath(mask, "0")
                    }),
                    grid && /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__grid",
                      d: gridPath(width, height, 1)
                    }),
                    (grid || props.tiled) && /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__tiles",
                      d: gridPath(width, height, grid ? TILE / 4 : TILE)
                    }),
                    hasBrush(tool) && /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__axis",
                      d: `${mirrorX ? `M${width / 2} 0V${height}` : ""}${mirrorY ? `M0 ${height / 2}H${width}` : ""}`
                    }),
                    /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__under",
                      d: selected
                    }),
                    /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__ants",
                      d: selected
                    }),
                    /* @__PURE__ */ jsx37("path", {
                      className: "PaintStage__marquee",
                      ref: marquee
                    }),
                    /* @__PURE__ */ jsxs26("g", {
                      ref: brush,
                      visibility: "hidden",
                      children: [
                        /* @__PURE__ */ jsx37("path", {
                          className: "PaintStage__under",
                          d: outline
                        }),
                        /* @__PURE__ */ jsx37("path", {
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
            blocked && /* @__PURE__ */ jsx37("div", {
              className: "PaintStage__blocked",
              children: blocked
            })
          ]
        })
      }),
      /* @__PURE__ */ jsxs26("div", {
        className: "PaintEditor__row PaintEditor__note",
        children: [
          TOOLS[tool].hint,
          /* @__PURE__ */ jsx37("span", {
            className: "PaintStage__readout PaintEditor__end",
            ref: readout,
            "aria-hidden": "true"
          })
        ]
      })
    ]
  });
}

// tgui-bridge/body/Hidden.tsx
import { jsx as jsx38, jsxs as jsxs27, Fragment as Fragment8 } from "react/jsx-runtime";
function Hidden({ sitting, data, hat, kept }) {
  const { link, easel, layer, cursor } = sitting;
  useSignal(easel.moved);
  useSignal(sitting.pointed);
  const { state } = link;
  const effect = sitting.underHat(layer.attachment, hat);
  const cover = data.coverMask?.[state.view];
  if (!cover && effect === "shown" && !data.regions)
    return null;
  const coverAt = (x, y) => Number.parseInt(cover?.[y]?.[x] ?? "0", 36) - 1;
  const isUnderHat = (x, y) => effect === "hidden" || effect === "trimmed" && kept?.[y][x] === "0";
  const stroke = easel.gesture?.kind === "stroke" ? easel.gesture.stroke : undefined;
  const paint = opaqueRows(state, link.read((workspace) => workspace.layerRgba(layer.id, { stroke })));
  const struck = rowsWhere(state, (x, y) => paint[y][x] === "1" && (coverAt(x, y) >= 0 || isUnderHat(x, y)));
  const tipAt = ([x, y]) => {
    const part = data.coverParts?.[coverAt(x, y)];
    const isWorn = data.coverWorn?.[coverAt(x, y)];
    const lock = data.lockedRegions?.[sitting.zoneAt([x, y]) ?? ""];
    if (lock)
      return isWorn ? `Blocked by the ${part}` : lock;
    if (struck[y]?.[x] !== "1")
      return;
    if (!hat)
      return part && `Hidden by ${isWorn ? "the " : ""}${part}`;
    return `${effect === "hidden" ? "Hidden" : "Trimmed"} by the ${hat.label.toLowerCase()}`;
  };
  const tip = cursor && !easel.gesture && tipAt(cursor);
  return /* @__PURE__ */ jsxs27(Fragment8, {
    children: [
      /* @__PURE__ */ jsx38(Clipped, {
        className: `BodyStruck BodyStruck--${hat ? effect : "covered"}`,
        rows: struck
      }),
      tip && /* @__PURE__ */ jsx38("div", {
        className: "BodyTip",
        children: /* @__PURE__ */ jsx38("span", {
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

// tgui-bridge/body/Unavailable.tsx
import { Section as Section4 } from "tgui-core/components";
import { jsx as jsx39 } from "react/jsx-runtime";
var NO_BODY = "The body cannot be shown just now. Your draft is safe, and Export still works.";
function lacksBody({ resourcesReady }) {
  return !(resourcesReady ?? true);
}
function NoPreview() {
  return /* @__PURE__ */ jsx39(Section4, {
    className: "BodyPreview",
    title: "Preview",
    fill: true,
    children: /* @__PURE__ */ jsx39(Empty, {
      icon: "user-slash",
      title: "No body to show"
    })
  });
}
function Unavailable({ onExport }) {
  return /* @__PURE__ */ jsx39(Empty, {
    icon: "user-slash",
    title: NO_BODY,
    children: /* @__PURE__ */ jsx39(ToolButton, {
      label: "Export",
      icon: "file-export",
      worded: true,
      onClick: onExport
    })
  });
}

// tgui-bridge/body/Canvas.tsx
import { jsx as jsx40, jsxs as jsxs28 } from "react/jsx-runtime";
function whyBlocked({ sitting, data }) {
  const { link, layer } = sitting;
  if (lacksBody(data))
    return NO_BODY;
  if (data.lockedDirections?.includes(link.state.view)) {
    return "You need a mirror to work on this side of yourself.";
  }
  return layer.attachment && !link.state.ready ? FETCHING : sitting.blocked;
}
function Canvas({ sitting, data, tile, hat, guide, grid, onWheel }) {
  const { link, easel, painter } = sitting;
  const { width, height, view, layers } = link.state;
  const size = { width, height };
  const [left, top, right, bottom] = data.drawBounds?.[view] ?? [0, 0, width, height];
  const mask = data.drawMask?.[view];
  const open = useMemo2(() => rowsWhere({ width, height }, (x, y) => x >= left && x <= right && y >= top && y <= bottom && mask?.[y]?.[x] !== "0"), [width, height, left, top, right, bottom, mask]);
  const painted = () => link.read((workspace) => workspace.flatRgba());
  const isHalf = staysInMiddleHalf(open) && staysInMiddleHalf(opaqueRows(size, painted()));
  const kept = hat && keptRows(size, hat.masks?.[view]);
  const worn = ({ id, attachment }) => {
    const isChosen = id === sitting.layer.id;
    const effect = isChosen ? "shown" : sitting.underHat(attachment, hat);
    return /* @__PURE__ */ jsx40(Clipped, {
      className: "BodyLayer",
      rows: effect === "trimmed" ? kept : undefined,
      children: effect !== "hidden" && /* @__PURE__ */ jsx40(LayerCanvas, {
        painter,
        id,
        dim: !isChosen
      })
    }, id);
  };
  return /* @__PURE__ */ jsxs28(Stage, {
    ...{ width, height, easel, grid, onWheel },
    selection: link.selection,
    columns: isHalf ? [MIDDLE_HALF_START, MIDDLE_HALF_END] : undefined,
    blocked: whyBlocked({ sitting, data }),
    onCursor: (point) => sitting.point(point),
    overlay: data.regions && /* @__PURE__ */ jsx40(RegionMarks, {
      sitting,
      data
    }),
    children: [
      /* @__PURE__ */ jsx40(Backdrop, {
        tile,
        width
      }),
      guide && /* @__PURE__ */ jsx40(Standing, {
        className: "BodyGuide",
        src: data.guides?.[view],
        size
      }),
      layers.filter(({ attachment }) => !attachment?.outer).map(worn),
      /* @__PURE__ */ jsx40(Standing, {
        className: "BodyHat",
        src: hat?.views?.[view],
        size
      }),
      layers.filter(({ attachment }) => attachment?.outer).map(worn),
      /* @__PURE__ */ jsx40(Clipped, {
        className: "BodyShade",
        rows: rowsWhere(size, (x, y) => open[y][x] === "0")
      }),
      /* @__PURE__ */ jsx40(TileTop, {
        height
      }),
      /* @__PURE__ */ jsx40(Hidden, {
        sitting,
        data,
        hat,
        kept
      })
    ]
  });
}

// tgui-bridge/body/Finishing.tsx
import { useEffect as useEffect11, useRef as useRef15 } from "react";

// tgui-bridge/editor/Footer.tsx
import { useEffect as useEffect10, useRef as useRef14, useState as useState17 } from "react";
import { Icon as Icon10 } from "tgui-core/components";

// tgui-bridge/editor/StatusLine.tsx
import { Floating } from "tgui-core/components";
import { jsx as jsx41 } from "react/jsx-runtime";
var colorOf = (status) => `color-${status?.tone ?? "label"}`;
function StatusLine({ flash, standing }) {
  const messages = standing.filter(({ text }, at) => text && standing.findIndex((other) => other.text === text) === at);
  const shown = flash ?? messages.at(0);
  const isCrowded = messages.length > 1;
  const list = messages.map((message) => /* @__PURE__ */ jsx41("p", {
    className: `PaintStatus__message ${colorOf(message)}`,
    children: message.text
  }, message.text));
  return /* @__PURE__ */ jsx41(Floating, {
    hoverOpen: true,
    placement: "top-start",
    contentClasses: "Tooltip",
    disabled: !isCrowded,
    content: isCrowded && list,
    children: /* @__PURE__ */ jsx41("output", {
      className: `PaintStatus ${colorOf(shown)}`,
      "data-more": isCrowded && !flash ? `+${messages.length - 1} more` : undefined,
      "aria-description": isCrowded ? messages.map(({ text }) => text).join(" ") : undefined,
      children: shown?.text
    })
  });
}

// tgui-bridge/editor/Footer.tsx
import { jsx as jsx42, jsxs as jsxs29 } from "react/jsx-runtime";
var LEAST_FLASH_MS = 2000;
var FLASH_MS_A_CHARACTER = 60;
function useFlash(flashes) {
  const seen = useRef14(flashes.map((flash) => flash.opens ? -1 : flash.revision));
  const [shown, setShown] = useState17(null);
  useEffect10(() => {
    const isNew = ({ revision, text }, at) => text && revision > seen.current[at];
    const fresh = flashes.find(isNew);
    seen.current = flashes.map(({ revision }) => revision);
    if (fresh)
      setShown(fresh);
  });
  useEffect10(() => {
    if (!shown?.text)
      return;
    const time = Math.max(LEAST_FLASH_MS, FLASH_MS_A_CHARACTER * shown.text.length);
    const timer = setTimeout(() => setShown(null), time);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
function Footer({ link, data, saved, standing, children }) {
  const { waiting } = link;
  const flash = useFlash([
    { ...link.notice, opens: true },
    { revision: data.noticeRevision, text: data.transferNotice, opens: true },
    { revision: data.saveRevision, text: saved, tone: "good" }
  ]);
  const complaints = [
    { text: data.saveError, tone: "bad" },
    { text: data.transferError, tone: "bad" },
    { text: data.strokeNotice, tone: "average" }
  ];
  return /* @__PURE__ */ jsxs29("footer", {
    className: "PaintEditor__row PaintEditor__panel",
    children: [
      /* @__PURE__ */ jsx42(StatusLine, {
        flash,
        standing: [...complaints, ...standing]
      }),
      waiting > 0 && /* @__PURE__ */ jsxs29("span", {
        className: "PaintStatus__waiting color-average",
        children: [
          /* @__PURE__ */ jsx42(Icon10, {
            name: "hourglass-half"
          }),
          " ",
          waiting,
          " ",
          waiting === 1 ? "edit" : "edits",
          " waiting"
        ]
      }),
      data.transferError && !data.saveError && /* @__PURE__ */ jsx42(ToolButton, {
        label: "Dismiss",
        icon: "xmark",
        worded: true,
        onClick: () => link.send("dismissTransfer")
      }),
      children
    ]
  });
}

// tgui-bridge/body/Finishing.tsx
import { jsx as jsx43, jsxs as jsxs30, Fragment as Fragment9 } from "react/jsx-runtime";
function salonStatus({ salonState, selfWork, recipientName: name }) {
  if (salonState === "awaiting approval") {
    return `Waiting for ${name} to approve it. Any edit withdraws it.`;
  }
  if (salonState === "completed")
    return "Finished.";
  return selfWork || salonState === "applying" ? null : `To finish, stand next to ${name} with your tool in hand.`;
}
function Exits({ sitting, data }) {
  const { link, easel } = sitting;
  const isSalon = data.context === "salon";
  const state = useRef15(data.salonState);
  useEffect11(() => {
    if (state.current === "applying" && data.salonState === "drafting") {
      link.tell("Interrupted! The drawing is as you left it.", "bad");
    }
    state.current = data.salonState;
  });
  const isDrafting = data.salonState === "drafting";
  return /* @__PURE__ */ jsxs30(Footer, {
    link,
    data,
    saved: isSalon ? "Draft saved for this round" : "Saved",
    standing: [
      { text: isSalon && !isDrafting ? salonStatus(data) : null, tone: "good" },
      { text: chosenPart({ sitting, data }).lock, tone: "average" },
      { text: data.paletteNotice, tone: "average" },
      { text: isSalon ? salonStatus(data) : null }
    ],
    children: [
      /* @__PURE__ */ jsx43(ConfirmButton, {
        className: "PaintButton PaintButton--danger",
        icon: "trash",
        question: isSalon ? "Discard for good?" : "Discard changes?",
        onConfirm: () => {
          easel.discard();
          link.send(isSalon ? "discardDraft" : "discard");
        },
        children: isSalon ? "Discard draft" : "Discard"
      }),
      isSalon ? /* @__PURE__ */ jsxs30(Fragment9, {
        children: [
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Close",
            hint: "The draft is kept. Use your tool to come back to it",
            icon: "xmark",
            worded: true,
            onClick: () => sitting.landAndSend("closeEditor")
          }),
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Finish",
            hint: data.selfWork ? "Apply it" : "Show it in a mirror, for approval",
            icon: "check",
            color: "good",
            worded: true,
            disabled: !isDrafting,
            onClick: () => sitting.landAndSend("finishWork")
          })
        ]
      }) : /* @__PURE__ */ jsxs30(Fragment9, {
        children: [
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Save",
            hint: "Save, and keep drawing",
            icon: "floppy-disk",
            keys: "Ctrl+S",
            worded: true,
            onClick: () => sitting.landAndSend("saveDraft")
          }),
          /* @__PURE__ */ jsx43(ToolButton, {
            label: "Save and close",
            icon: "check",
            color: "good",
            worded: true,
            onClick: () => sitting.landAndSend("save")
          })
        ]
      })
    ]
  });
}
var TOUCHES = "Applying finishing touches…";
function Touches({ milliseconds = 0 }) {
  return /* @__PURE__ */ jsxs30("div", {
    className: "BodyTouches",
    children: [
      /* @__PURE__ */ jsx43("b", {
        children: TOUCHES
      }),
      /* @__PURE__ */ jsx43("div", {
        className: "BodyTouches__bar",
        role: "progressbar",
        "aria-label": TOUCHES,
        children: /* @__PURE__ */ jsx43("div", {
          style: { animationDuration: `${milliseconds}ms` }
        })
      }),
      /* @__PURE__ */ jsx43("span", {
        className: "PaintEditor__note",
        children: "Moving would interrupt it."
      })
    ]
  });
}

// tgui-bridge/body/Preview.tsx
import { useState as useState18 } from "react";
import { Section as Section5 } from "tgui-core/components";
import { jsx as jsx44, jsxs as jsxs31 } from "react/jsx-runtime";
var CLOCKWISE = ["2", "8", "1", "4"];
function Preview({ sitting, data, tile, onBackground, children }) {
  const { view } = sitting.link.state;
  const [isDark, setDark] = useState18(false);
  const turn = (step) => () => sitting.setView(CLOCKWISE[(CLOCKWISE.indexOf(view) + step) % CLOCKWISE.length]);
  const backgrounds = [{ name: null, url: undefined }, ...data.backgrounds ?? []];
  return /* @__PURE__ */ jsxs31(Section5, {
    className: "BodyPreview",
    title: "Preview",
    fill: true,
    buttons: /* @__PURE__ */ jsxs31("span", {
      className: "PaintEditor__group",
      children: [
        /* @__PURE__ */ jsx44(ToolButton, {
          label: "Turn left",
          icon: "rotate-left",
          onClick: turn(3)
        }),
        /* @__PURE__ */ jsx44(ToolButton, {
          label: "Turn right",
          icon: "rotate-right",
          onClick: turn(1)
        }),
        /* @__PURE__ */ jsx44(ToolButton, {
          label: "Lights off",
          icon: "moon",
          worded: true,
          pressed: isDark,
          onClick: () => {
            setDark(!isDark);
            sitting.link.send("previewLights", { off: !isDark });
          }
        })
      ]
    }),
    children: [
      /* @__PURE__ */ jsx44(Portrait, {
        label: "Preview",
        src: data.previews?.[view],
        tile,
        dark: isDark ? { glow: data.glows?.[view], bloom: data.bloom ?? 0 } : undefined
      }),
      /* @__PURE__ */ jsx44("fieldset", {
        className: "BodyTiles",
        "aria-label": "Backgrounds",
        children: backgrounds.map(({ name, url }) => /* @__PURE__ */ jsx44("button", {
          type: "button",
          className: "PaintSwatch",
          title: name ?? "Transparent",
          "aria-label": `${name ?? "Transparent"} background`,
          "aria-pressed": url === tile,
          style: url ? { background: `url("${url}") center` } : undefined,
          onClick: () => onBackground(name)
        }, name))
      }),
      children
    ]
  });
}

// tgui-bridge/body/TryOn.tsx
import { useLayoutEffect as useLayoutEffect7, useRef as useRef16 } from "react";
import { jsx as jsx45, jsxs as jsxs32 } from "react/jsx-runtime";
var HEAD = { left: 6, top: -3, side: 20 };
function Paint({ sitting: { link }, id }) {
  const canvas = useRef16(null);
  useLayoutEffect7(() => {
    const [element, { width, height, layers }] = [canvas.current, link.state];
    if (!element || !layers.some((layer) => layer.id === id))
      return;
    link.read((workspace) => putChangedPixels(element, [width, height], (into) => workspace.layerRgba(id, { into })));
  });
  return /* @__PURE__ */ jsx45("canvas", {
    ref: canvas
  });
}
function Head({ sitting, data, hat }) {
  const { width, height, view, layers } = sitting.link.state;
  const size = { width, height };
  const kept = hat && keptRows(size, hat.masks?.[view]);
  const worn = ({ id, attachment }) => {
    const effect = sitting.underHat(attachment, hat);
    return /* @__PURE__ */ jsx45(Clipped, {
      className: "BodyLayer",
      rows: effect === "trimmed" ? kept : undefined,
      children: effect !== "hidden" && /* @__PURE__ */ jsx45(Paint, {
        sitting,
        id
      })
    }, id);
  };
  const [right, up] = data.baseCopyInfo?.origin ?? [0, 0];
  const place = {
    left: percent(right - HEAD.left, HEAD.side),
    top: percent(GRAFFITI_WIDTH - height - up - HEAD.top, HEAD.side),
    width: percent(width, HEAD.side),
    height: percent(height, HEAD.side)
  };
  return /* @__PURE__ */ jsx45("div", {
    className: "BodyHead",
    "aria-hidden": "true",
    children: /* @__PURE__ */ jsxs32("div", {
      style: place,
      children: [
        /* @__PURE__ */ jsx45(Standing, {
          src: data.guides?.[view],
          size
        }),
        layers.filter(({ attachment }) => !attachment?.outer).map(worn),
        /* @__PURE__ */ jsx45(Standing, {
          src: hat?.views?.[view],
          size
        }),
        layers.filter(({ attachment }) => attachment?.outer).map(worn)
      ]
    })
  });
}
function TryOn({ sitting, data, hats, worn, onWear }) {
  const choice = (key, hat) => {
    const label = hat?.label ?? "No hat";
    return /* @__PURE__ */ jsxs32(Button, {
      label,
      tooltip: hat?.group,
      pressed: worn === key,
      onClick: () => onWear(key),
      children: [
        /* @__PURE__ */ jsx45(Head, {
          sitting,
          data,
          hat
        }),
        label
      ]
    }, key);
  };
  return /* @__PURE__ */ jsxs32("fieldset", {
    className: "BodyTryOn",
    "aria-label": "Try on",
    children: [
      /* @__PURE__ */ jsx45("span", {
        className: "PaintEditor__note",
        children: "Try on"
      }),
      choice(null),
      Object.entries(hats).map(([key, hat]) => choice(key, hat))
    ]
  });
}

// tgui-bridge/body/Desk.tsx
import { jsx as jsx46, jsxs as jsxs33 } from "react/jsx-runtime";
function Desk(props) {
  const { sitting, data } = props;
  const { link, easel, brush } = sitting;
  useSignal(link.changed);
  useSignal(easel.changed);
  const [shown, setShown] = useState19({ guide: true, grid: false });
  const [background, setBackground] = useState19();
  const [hatKey, setHatKey] = useState19(data.tryOn ?? null);
  const { state, selection } = link;
  const colors = colorsOf(props);
  const tileName = background === undefined ? data.defaultBackground : background;
  const tile = data.backgrounds?.find(({ name }) => name === tileName)?.url;
  const hats = sitting.layer.attachment && data.tryOnHats;
  const hat = hats && hatKey ? hats[hatKey] : undefined;
  const worn = hat ? hatKey : null;
  useEffect12(() => sitting.wear(worn), [sitting, worn]);
  const isApplying = data.salonState === "applying";
  useShortcuts(isApplying || data.candidate ? {} : {
    ...toolShortcuts(easel, state.tools),
    ...historyShortcuts(sitting),
    "Ctrl+S": () => void sitting.landAndSend("saveDraft")
  });
  return /* @__PURE__ */ jsxs33("div", {
    className: "CustomSpriteEditor",
    "data-waiting": link.waiting + link.unconfirmed,
    children: [
      /* @__PURE__ */ jsxs33("div", {
        className: "PaintEditor",
        inert: isApplying,
        children: [
          /* @__PURE__ */ jsx46(ViewBar, {
            ...props,
            shown,
            onShow: (next) => {
              sitting.showsGuide = next.guide;
              setShown(next);
            }
          }),
          /* @__PURE__ */ jsx46(CommandBar, {
            ...props
          }),
          /* @__PURE__ */ jsxs33("div", {
            className: "PaintEditor__body",
            children: [
              /* @__PURE__ */ jsxs33("div", {
                className: "PaintEditor__main",
                children: [
                  data.appendages && /* @__PURE__ */ jsx46(AppendageTabs, {
                    ...props
                  }),
                  isMarkings(data) && /* @__PURE__ */ jsx46(RegionButtons, {
                    ...props
                  }),
                  /* @__PURE__ */ jsxs33("div", {
                    className: "PaintEditor__row PaintEditor__panel PaintEditor__options",
                    children: [
                      /* @__PURE__ */ jsx46("b", {
                        children: TOOLS[easel.settings.tool].label
                      }),
                      /* @__PURE__ */ jsx46(ToolOptions, {
                        easel,
                        selection,
                        canCopyAll: state.layers.length > 1 || Boolean(data.baseCopyInfo)
                      }),
                      /* @__PURE__ */ jsx46(Emissive, {
                        ...props
                      })
                    ]
                  }),
                  /* @__PURE__ */ jsx46(Canvas, {
                    ...props,
                    ...shown,
                    ...{ tile, hat },
                    onWheel: (step) => cycleColor(brush, colors, step)
                  }),
                  /* @__PURE__ */ jsx46(AppendagePanel, {
                    ...props,
                    hat
                  })
                ]
              }),
              /* @__PURE__ */ jsxs33("div", {
                className: "PaintEditor__side",
                children: [
                  /* @__PURE__ */ jsx46(Colours, {
                    ...props,
                    colors
                  }),
                  isMarkings(data) ? /* @__PURE__ */ jsx46(BaseMarkings, {
                    ...props
                  }) : /* @__PURE__ */ jsx46(BaseHair, {
                    ...props
                  }),
                  lacksBody(data) ? /* @__PURE__ */ jsx46(NoPreview, {}) : /* @__PURE__ */ jsx46(Preview, {
                    ...props,
                    tile,
                    onBackground: setBackground,
                    children: hats && /* @__PURE__ */ jsx46(TryOn, {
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
          /* @__PURE__ */ jsx46(Exits, {
            ...props
          }),
          data.candidate && /* @__PURE__ */ jsx46(Candidate, {
            candidate: data.candidate,
            tile,
            isBodiless: lacksBody(data),
            send: (action) => link.send(action)
          })
        ]
      }),
      isApplying && /* @__PURE__ */ jsx46(Touches, {
        milliseconds: data.applyDuration
      })
    ]
  });
}

// tgui-bridge/body/sitting.ts
var LAST_REQUEST = 1e9;
var corners = new WeakMap;
function corner({ origin, height }) {
  return origin && height ? [origin[0], -origin[1] - height] : undefined;
}

class Sitting extends Bench {
  sendToGame;
  zone = null;
  cursor = null;
  pointed = new Signal;
  showsGuide = true;
  data = {};
  toldZone = null;
  toldHat = null;
  isPreviewed = false;
  request = 0;
  copy = null;
  constructor(sendToGame, patches) {
    super(sendToGame, patches);
    this.sendToGame = sendToGame;
  }
  receive(data) {
    if (!this.link.isReady)
      this.toldHat = data.tryOn ?? null;
    if (!this.zone || data.focusRevision !== this.data.focusRevision) {
      this.zone = this.toldZone = data.selectedZone ?? null;
    }
    this.data = data;
    super.receive({ ...data, graffiti: undefined });
  }
  setView(dir) {
    this.landAndSend("setView", { dir });
  }
  zoneAt([x, y]) {
    const { regions, regionZones } = this.data;
    return regionZones?.[Number(regions?.[this.link.state.view]?.[y]?.[x]) - 1];
  }
  selectZone(zone) {
    if (!zone || zone === this.zone || this.data.lockedRegions?.[zone])
      return;
    this.zone = zone;
    this.link.changed.raise();
  }
  tellZone() {
    const { zone } = this;
    if (zone === this.toldZone)
      return;
    this.toldZone = zone;
    this.link.send("selectRegion", { zone });
  }
  sendToPart(action, params = {}) {
    const { zone, layer } = this;
    if (!this.easel.land())
      return false;
    if (zone && zone !== this.data.selectedZone)
      this.toldZone = null;
    this.tellZone();
    const part = zone ? { zone } : layer.attachment && { layer: layer.id };
    return this.link.send(action, { ...params, ...part });
  }
  point(at) {
    if (String(at) === String(this.cursor))
      return;
    this.cursor = at;
    this.pointed.raise();
  }
  wear(hat) {
    if (hat === this.toldHat)
      return;
    this.toldHat = hat;
    this.link.send("setTryOn", { hat });
  }
  underHat(attachment, hat) {
    if (!hat)
      return "shown";
    if (!attachment)
      return "trimmed";
    return this.link.read((workspace) => workspace.underHat(attachment, hat.strict)) ?? "shown";
  }
  takeBase(base) {
    const { link } = this;
    const copy = this.copy;
    if (!copy || base?.request !== this.request)
      return;
    this.copy = null;
    const whole = !base.error && link.read((workspace) => workspace.withBase(copy, base));
    const from = corner(base);
    if (whole && from)
      corners.set(whole, from);
    if (!whole)
      link.tell("Only the paint was copied: the base could not be read.", "bad");
    else if (this.easel.amendCopy(copy, whole))
      link.tell("Copied, with the base under it.");
  }
  copiedAll(clip) {
    if (!this.data.baseCopyInfo)
      return;
    this.copy = clip;
    const last2 = Math.max(this.request, this.data.baseCopyResult?.request ?? 0);
    this.request = last2 % LAST_REQUEST + 1;
    const { rect, mask } = clip;
    const params = { request: this.request, dir: this.link.state.view, rect };
    this.link.send("copyBaseLayer", mask ? { ...params, mask } : params);
    this.link.tell("Copying the base…");
  }
  placed(clip) {
    const [from, to] = [corners.get(clip), corner(this.data.baseCopyInfo ?? {})];
    if (!from || !to)
      return clip;
    const [x, y] = [from[0] - to[0], from[1] - to[1]];
    const [left, top, right, bottom] = clip.rect;
    return { ...clip, rect: [left + x, top + y, right + x, bottom + y] };
  }
  touch(point) {
    this.selectZone(this.zoneAt(point));
  }
  rest() {
    if (!this.data.regions)
      return;
    this.tellZone();
    const floats = Boolean(this.link.selection?.floating);
    if (floats || this.isPreviewed)
      this.link.edit((workspace) => workspace.previewSelection());
    this.isPreviewed = floats;
  }
  sample(point) {
    const params = { dir: this.link.state.view, x: point[0], y: point[1] };
    const color = this.link.read((workspace) => workspace.colorAt(point));
    if (color)
      this.brush.choose(color, "sampleGuide", params);
    else if (this.showsGuide && this.link.send("sampleGuide", params))
      this.brush.leaveToServer();
  }
  sound([x, y], erasing) {
    if (this.data.context !== "salon")
      return;
    this.link.send("drawing", { dir: this.link.state.view, x, y, erasing });
  }
}

// tgui-bridge/editor/keyGuard.ts
import { useLayoutEffect as useLayoutEffect8 } from "react";
import { canStealFocus } from "tgui-core/events";
var openEditors = 0;
var kept = new Set;
function upsetsBrowser(shortcut, event) {
  if (isTyping(event))
    return shortcut === "Ctrl+S";
  return shortcut.startsWith("Ctrl+") && shortcut !== "Ctrl+C" && shortcut !== "Ctrl+V";
}
function notePress({ code, repeat }) {
  if (repeat)
    return;
  if (openEditors > 0)
    kept.add(code);
  else
    kept.delete(code);
}
function screenPress(event) {
  const shortcut = openEditors > 0 ? shortcutOf(event) : undefined;
  if (shortcut && upsetsBrowser(shortcut, event))
    event.preventDefault();
  const tguiIgnoresIt = event.defaultPrevented || canStealFocus(event.target);
  if (shortcut || event.repeat && kept.has(event.code))
    event.stopPropagation();
  else if (!tguiIgnoresIt)
    kept.delete(event.code);
}
function screenRelease(event) {
  if (kept.delete(event.code))
    event.stopPropagation();
}
function forgetKeys() {
  kept.clear();
}
function useKeyGuard() {
  useLayoutEffect8(() => {
    window.addEventListener("keydown", notePress, true);
    window.addEventListener("blur", forgetKeys);
    document.documentElement.addEventListener("keydown", screenPress);
    document.documentElement.addEventListener("keyup", screenRelease);
    openEditors += 1;
    return () => {
      openEditors -= 1;
    };
  }, []);
}

// tgui-bridge/editor/useSession.ts
import { useLayoutEffect as useLayoutEffect9, useRef as useRef17, useState as useState20 } from "react";
var CLOSING_MS = 8000;
var RESENDING_MS = 65000;
var LOOK_MS = 50;
function useSession(act, open) {
  const latest = useRef17({ act, open });
  const [session, setSession] = useState20(null);
  useLayoutEffect9(() => {
    latest.current = { act, open };
  });
  useLayoutEffect9(() => {
    const opened = latest.current.open((action, params) => latest.current.act(action, params));
    setSession(opened);
    const finish = () => opened.finish();
    let timer;
    let deadline = 0;
    const mayClose = () => opened.settle() || timer !== undefined && performance.now() > deadline;
    const beforeClose = (event) => {
      const { target } = event;
      const button = target instanceof Element && target.closest(".TitleBar__close");
      if (!button)
        return;
      if (mayClose() || timer !== undefined && !opened.isAcknowledged) {
        clearInterval(timer);
        timer = undefined;
        return finish();
      }
      event.stopPropagation();
      opened.linger();
      if (timer !== undefined)
        return;
      deadline = performance.now() + (opened.isAcknowledged ? RESENDING_MS : CLOSING_MS);
      timer = setInterval(() => mayClose() && button.click(), LOOK_MS);
    };
    window.addEventListener("pagehide", finish);
    window.addEventListener("click", beforeClose, true);
    return () => {
      window.removeEventListener("pagehide", finish);
      window.removeEventListener("click", beforeClose, true);
      clearInterval(timer);
      opened.close();
    };
  }, []);
  return session;
}

// tgui-bridge/CustomSpriteEditor.tsx
import { jsx as jsx47 } from "react/jsx-runtime";
function CustomSpriteEditor(props) {
  useKeyGuard();
  return /* @__PURE__ */ jsx47(SameProtocol, {
    data: props.data,
    children: /* @__PURE__ */ jsx47(Editor, {
      ...props
    })
  });
}
function Editor({ data, act, patches = true }) {
  const sitting = useSession(act, (send) => new Sitting(send, patches));
  const isWhole = Boolean((data.editorData ?? data.editorPatch) && (data.regions || !isMarkings(data)));
  useLayoutEffect10(() => {
    if (isWhole)
      sitting?.receive(data);
  }, [sitting, data.editorData, data.editorPatch, data.drawMask, data.regions]);
  useLayoutEffect10(() => sitting?.takeBase(data.baseCopyResult), [data.baseCopyResult]);
  if (!isWhole && lacksBody(data))
    return /* @__PURE__ */ jsx47(Unavailable, {
      onExport: () => act("exportStyle")
    });
  if (!sitting || !isWhole)
    return /* @__PURE__ */ jsx47(Empty, {
      icon: "hourglass-half",
      title: "Opening the editor…"
    });
  return /* @__PURE__ */ jsx47(Desk, {
    sitting,
    data
  });
}
// tgui-bridge/CustomSpriteMirror.tsx
import { useState as useState22 } from "react";
import { NoticeBox as NoticeBox3 } from "tgui-core/components";

// tgui-bridge/mirror/Choices.tsx
import { jsx as jsx48, jsxs as jsxs34 } from "react/jsx-runtime";
function ApprovalChoices({ data: { token }, act, shown }) {
  const answer = (action) => ({
    disabled: !token || !shown,
    onClick: () => act(action, { token })
  });
  return /* @__PURE__ */ jsxs34("div", {
    className: "GraffitiMirror__choices",
    children: [
      /* @__PURE__ */ jsx48(Button, {
        icon: "check",
        color: "good",
        ...answer("accept"),
        children: "Accept for this round"
      }),
      /* @__PURE__ */ jsx48(Button, {
        icon: "floppy-disk",
        color: "good",
        ...answer("acceptPermanent"),
        children: "Accept permanently"
      }),
      /* @__PURE__ */ jsx48(Button, {
        icon: "download",
        ...answer("export"),
        children: "Export"
      }),
      /* @__PURE__ */ jsx48(Button, {
        icon: "xmark",
        color: "bad",
        onClick: () => act("decline"),
        children: "Decline"
      })
    ]
  });
}
function ResultChoices({ data: { canSave, saveState }, act }) {
  return /* @__PURE__ */ jsxs34("div", {
    className: "GraffitiMirror__choices",
    children: [
      /* @__PURE__ */ jsx48(Button, {
        icon: "floppy-disk",
        color: "good",
        disabled: !canSave || saveState === "saved",
        onClick: () => act("save"),
        children: "Save for future rounds"
      }),
      /* @__PURE__ */ jsx48(Button, {
        icon: "check",
        onClick: () => act("close"),
        children: "Done"
      })
    ]
  });
}

// tgui-bridge/mirror/Comparison.tsx
import { useState as useState21 } from "react";
import { Icon as Icon11 } from "tgui-core/components";
import { jsx as jsx49, jsxs as jsxs35, Fragment as Fragment10 } from "react/jsx-runtime";
var TILE2 = { width: 32, height: 32 };
function Comparison({ before, after }) {
  const [split, setSplit] = useState21(50);
  const [sizes, setSizes] = useState21({ Before: TILE2, After: TILE2 });
  const divider = before ? split : 0;
  const picture = (side, source) => /* @__PURE__ */ jsx49("div", {
    className: `GraffitiMirror__side GraffitiMirror__side--${side.toLowerCase()}`,
    children: /* @__PURE__ */ jsx49("img", {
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
  return /* @__PURE__ */ jsxs35("div", {
    className: "GraffitiMirror__glass",
    style: layout,
    children: [
      picture("After", after),
      before && /* @__PURE__ */ jsxs35(Fragment10, {
        children: [
          picture("Before", before),
          /* @__PURE__ */ jsx49("input", {
            type: "range",
            "aria-label": "Before and after",
            "aria-valuetext": `${split}% before`,
            value: split,
            onChange: (event) => setSplit(Number(event.target.value))
          }),
          /* @__PURE__ */ jsx49("div", {
            className: "GraffitiMirror__divider",
            children: /* @__PURE__ */ jsx49(Icon11, {
              name: "left-right"
            })
          }),
          /* @__PURE__ */ jsxs35("div", {
            className: "GraffitiMirror__ends",
            children: [
              /* @__PURE__ */ jsx49(Button, {
                pressed: split === 100,
                onClick: () => setSplit(split === 100 ? 50 : 100),
                children: "Before"
              }),
              /* @__PURE__ */ jsx49(Button, {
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
function hasGlass({ mode, after }) {
  return mode !== "result" || Object.values(after ?? []).some(Boolean);
}
function customSpriteMirrorSize(data) {
  return hasGlass(data) ? { width: 520, height: 640 } : { width: 420, height: 240 };
}
function pictureOf(pictures, view) {
  return (Array.isArray(pictures) ? undefined : pictures?.[view]) || undefined;
}

// tgui-bridge/CustomSpriteMirror.tsx
import { jsx as jsx50, jsxs as jsxs36, Fragment as Fragment11 } from "react/jsx-runtime";
function headline({ mode, label, artistName, restoration }) {
  const work = plainText2(label).toLowerCase() || "look";
  if (mode === "result")
    return `Your ${work} is ${restoration ? "restored" : "finished"}.`;
  const artist = plainText2(artistName) || "Someone";
  return `${artist} wants to ${restoration ? "restore your previous" : "give you this"} ${work}.`;
}
function CustomSpriteMirror(props) {
  return /* @__PURE__ */ jsx50(SameProtocol, {
    data: props.data,
    children: /* @__PURE__ */ jsx50(Mirror, {
      ...props
    })
  });
}
function Mirror({ data, act }) {
  const { mode, changes, timeout, saveMessage } = data;
  const [turned, setTurned] = useState22(null);
  const view = turned ?? data.visibleView ?? "2";
  const after = pictureOf(data.after, view);
  const failed = data.messageError || data.saveState === "error";
  return /* @__PURE__ */ jsxs36("div", {
    className: "Graffiti-window GraffitiMirror",
    children: [
      typeof timeout === "number" && /* @__PURE__ */ jsx50("progress", {
        className: "GraffitiMirror__time",
        "aria-label": "Time left",
        value: timeout
      }),
      mode && /* @__PURE__ */ jsxs36("div", {
        className: "Graffiti-panel GraffitiMirror__about",
        children: [
          /* @__PURE__ */ jsx50("b", {
            className: "Graffiti-text",
            children: headline(data)
          }),
          changes && changes.length > 0 && /* @__PURE__ */ jsx50("div", {
            children: `This changes: ${changes.join(", ")}.`
          }),
          /* @__PURE__ */ jsx50("div", {
            className: "Graffiti-quiet",
            children: mode === "result" ? "It lasts for this round, unless you save it to your character." : "Look at every side. Closing the mirror or running out of time declines."
          }),
          /* @__PURE__ */ jsxs36("div", {
            className: "Graffiti-quiet",
            children: [
              mode === "result" ? "Saving" : "Accepting permanently saves it to your character, and",
              " ",
              "keeps the style that it replaces, for you to restore."
            ]
          })
        ]
      }),
      hasGlass(data) ? /* @__PURE__ */ jsxs36(Fragment11, {
        children: [
          /* @__PURE__ */ jsx50(Tabs, {
            fluid: true,
            label: "View",
            tabs: VIEWS,
            selected: view,
            onSelect: (dir) => {
              setTurned(dir);
              act("setView", { dir });
            }
          }),
          after ? /* @__PURE__ */ jsx50(Comparison, {
            before: pictureOf(data.before, view),
            after
          }) : /* @__PURE__ */ jsx50("div", {
            className: "Graffiti-panel Graffiti-scroll",
            children: /* @__PURE__ */ jsx50(Empty, {
              icon: "hourglass-half",
              title: "Waiting for the picture…"
            })
          })
        ]
      }) : /* @__PURE__ */ jsx50("div", {
        className: "Graffiti-scroll"
      }),
      saveMessage && /* @__PURE__ */ jsx50("div", {
        role: failed ? "alert" : "status",
        children: /* @__PURE__ */ jsx50(NoticeBox3, {
          mb: 0,
          color: failed ? "bad" : "good",
          children: plainText2(saveMessage)
        })
      }),
      mode === "result" ? /* @__PURE__ */ jsx50(ResultChoices, {
        data,
        act
      }) : /* @__PURE__ */ jsx50(ApprovalChoices, {
        data,
        act,
        shown: after !== undefined
      })
    ]
  });
}
// tgui-bridge/GraffitiAdminPanel.tsx
import { useState as useState23 } from "react";

// tgui-bridge/manager/Deletions.tsx
import { jsx as jsx51, jsxs as jsxs37 } from "react/jsx-runtime";
function targetCkey(selection, search) {
  const owners = new Set(selection.map(({ ckey }) => ckey));
  if (owners.size > 0)
    return owners.size === 1 ? selection[0].ckey : null;
  return /^[a-z0-9]+$/i.test(search) ? search.toLowerCase() : null;
}
function Deletions({ selection, search, act }) {
  const pids = Array.from(new Set(selection.map(({ pid }) => pid)));
  const ckey = targetCkey(selection, search);
  return /* @__PURE__ */ jsxs37("div", {
    className: "Graffiti-panel GraffitiManager__deletions",
    children: [
      /* @__PURE__ */ jsxs37("div", {
        className: "Graffiti-quiet",
        children: [
          pids.length,
          " selected"
        ]
      }),
      /* @__PURE__ */ jsx51("div", {
        className: "Graffiti-bar",
        children: /* @__PURE__ */ jsx51(Button, {
          icon: "trash",
          color: "bad",
          disabled: pids.length === 0,
          onClick: () => act("delete", { pids }),
          children: "Delete selected"
        })
      }),
      /* @__PURE__ */ jsxs37("div", {
        className: "Graffiti-quiet Graffiti-text",
        children: [
          "Player: ",
          ckey ? /* @__PURE__ */ jsx51("b", {
            children: ckey
          }) : "select one player's art, or search for a ckey"
        ]
      }),
      /* @__PURE__ */ jsxs37("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx51(Button, {
            color: "bad",
            disabled: !ckey,
            onClick: () => act("deleteCkeyMap", { ckey }),
            children: "Delete player's on this map"
          }),
          /* @__PURE__ */ jsx51(Button, {
            color: "bad",
            disabled: !ckey,
            tooltip: "On every map, and their library too.",
            onClick: () => act("deleteCkeyAll", { ckey }),
            children: "Delete player's everywhere"
          })
        ]
      }),
      /* @__PURE__ */ jsx51("div", {
        className: "Graffiti-quiet",
        children: "Everyone's"
      }),
      /* @__PURE__ */ jsxs37("div", {
        className: "Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx51(Button, {
            color: "bad",
            onClick: () => act("clearMap"),
            children: "Clear this map"
          }),
          /* @__PURE__ */ jsx51(Button, {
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
import { jsx as jsx52, jsxs as jsxs38, Fragment as Fragment12 } from "react/jsx-runtime";
var STATES = {
  shown: ["Shown", "On its tile, and saved with the map."],
  dormant: ["Dormant", "Saved with the map, but not on a tile this round."],
  round_only: ["Round only", "Gone when the round ends."]
};
function State({ row }) {
  const [label, meaning] = STATES[row.state] ?? [row.state];
  return /* @__PURE__ */ jsx52("span", {
    className: `GraffitiManager__state GraffitiManager__state--${row.state}`,
    title: meaning,
    children: label
  });
}
function Place({ row }) {
  return /* @__PURE__ */ jsxs38(Fragment12, {
    children: [
      /* @__PURE__ */ jsx52("div", {
        className: "Graffiti-text",
        children: row.area?.replace(/^\/area\//, "") || "Unknown area"
      }),
      /* @__PURE__ */ jsx52("div", {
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
  return /* @__PURE__ */ jsxs38("div", {
    className: "Graffiti-bar",
    children: [
      /* @__PURE__ */ jsx52(Button, {
        icon: "location-arrow",
        tooltip: "Teleport to its tile.",
        onClick: () => act("jump", { pid }),
        children: "Jump"
      }),
      /* @__PURE__ */ jsx52(Button, {
        icon: "trash",
        label: "Delete",
        color: "bad",
        onClick: () => act("delete", { pids: [pid] })
      })
    ]
  });
}

// tgui-bridge/manager/LargerView.tsx
import { jsx as jsx53, jsxs as jsxs39 } from "react/jsx-runtime";
function wholePiece(row, rows) {
  const { pid, ckey, x, y, z } = row;
  if (x === null)
    return [row];
  const piece = rows.filter((one) => one.pid === pid && one.ckey === ckey);
  return [x - 1, x, x + 1].flatMap((column) => column === x ? row : piece.find((one) => one.x === column && one.y === y && one.z === z) ?? []);
}
function LargerView({ row, rows, onClose, act }) {
  const title = `Graffiti by ${row.ckey}`;
  return /* @__PURE__ */ jsxs39(Dialog, {
    title,
    className: "GraffitiManager__view",
    buttons: /* @__PURE__ */ jsx53(Button, {
      icon: "xmark",
      onClick: onClose,
      children: "Close"
    }),
    onClose,
    children: [
      /* @__PURE__ */ jsx53("div", {
        className: "Graffiti-wall",
        children: wholePiece(row, rows).map((half) => /* @__PURE__ */ jsx53(Thumbnail, {
          art: half.art,
          label: title,
          scale: 10
        }, half.x))
      }),
      /* @__PURE__ */ jsxs39("div", {
        className: "GraffitiManager__facts",
        children: [
          /* @__PURE__ */ jsxs39("div", {
            children: [
              /* @__PURE__ */ jsx53("div", {
                className: "Graffiti-text",
                children: plainText2(row.who)
              }),
              /* @__PURE__ */ jsx53("div", {
                className: "Graffiti-quiet",
                children: placedAt(row)
              })
            ]
          }),
          /* @__PURE__ */ jsx53("div", {
            children: /* @__PURE__ */ jsx53(Place, {
              row
            })
          }),
          /* @__PURE__ */ jsx53(State, {
            row
          }),
          /* @__PURE__ */ jsx53(Actions, {
            pid: row.pid,
            act
          }),
          /* @__PURE__ */ jsxs39("div", {
            className: "GraffitiManager__id Graffiti-quiet",
            title: "The admin log names it by this.",
            children: [
              "Id: ",
              /* @__PURE__ */ jsx53("span", {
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
import { classes as classes10 } from "tgui-core/react";
import { jsx as jsx54, jsxs as jsxs40 } from "react/jsx-runtime";
function identified(rows) {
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
  return /* @__PURE__ */ jsxs40("table", {
    className: "GraffitiManager__table",
    "aria-label": "Placements",
    children: [
      /* @__PURE__ */ jsx54("thead", {
        children: /* @__PURE__ */ jsxs40("tr", {
          children: [
            /* @__PURE__ */ jsx54("th", {
              children: /* @__PURE__ */ jsx54(Checkbox, {
                label: "Select all on this page",
                checked: pids.every((pid) => selected.includes(pid)),
                onChange: (checked) => onSelect(checked ? pids : [])
              })
            }),
            ["Art", "Painter", "Location", "Placed", "State", "Actions"].map((title) => /* @__PURE__ */ jsx54("th", {
              children: title
            }, title))
          ]
        })
      }),
      /* @__PURE__ */ jsx54("tbody", {
        children: Array.from(rows, ([key, row]) => {
          const { pid, ckey } = row;
          const checked = selected.includes(pid);
          return /* @__PURE__ */ jsxs40("tr", {
            className: classes10([checked && "GraffitiManager__row--selected"]),
            children: [
              /* @__PURE__ */ jsx54("td", {
                children: /* @__PURE__ */ jsx54(Checkbox, {
                  label: "Select",
                  tooltip: "",
                  checked,
                  onChange: (on) => onSelect(on ? [...selected, pid] : selected.filter((one) => one !== pid))
                })
              }),
              /* @__PURE__ */ jsx54("td", {
                children: /* @__PURE__ */ jsx54("button", {
                  type: "button",
                  className: "Graffiti-link Graffiti-wall Graffiti-control",
                  "aria-label": "View larger",
                  title: "View larger",
                  onClick: () => onView(key),
                  children: /* @__PURE__ */ jsx54(Thumbnail, {
                    art: row.art
                  })
                })
              }),
              /* @__PURE__ */ jsxs40("td", {
                children: [
                  /* @__PURE__ */ jsx54("button", {
                    type: "button",
                    className: "Graffiti-link Graffiti-text Graffiti-control GraffitiManager__ckey",
                    "aria-label": `Search for ${ckey}`,
                    title: "List this player's graffiti",
                    onClick: () => onSearch(ckey),
                    children: ckey
                  }),
                  /* @__PURE__ */ jsx54("div", {
                    className: "Graffiti-text",
                    children: plainText2(row.who)
                  })
                ]
              }),
              /* @__PURE__ */ jsx54("td", {
                children: /* @__PURE__ */ jsx54(Place, {
                  row
                })
              }),
              /* @__PURE__ */ jsx54("td", {
                children: placedAt(row)
              }),
              /* @__PURE__ */ jsx54("td", {
                children: /* @__PURE__ */ jsx54(State, {
                  row
                })
              }),
              /* @__PURE__ */ jsx54("td", {
                children: /* @__PURE__ */ jsx54(Actions, {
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

// tgui-bridge/GraffitiAdminPanel.tsx
import { jsx as jsx55, jsxs as jsxs41 } from "react/jsx-runtime";
var ORDERS2 = [
  ["date", "Date"],
  ["ckey", "Ckey"],
  ["area", "Area"]
];
function GraffitiAdminPanel(props) {
  return /* @__PURE__ */ jsx55(SameProtocol, {
    data: props.data,
    children: /* @__PURE__ */ jsx55(Manager, {
      ...props
    })
  });
}
function Manager({ data, act }) {
  const { rows = [], total = 0, page = 1, pageSize, sort, mapName } = data;
  const search = plainText2(data.search);
  const pages = pageSize ? Math.max(1, Math.ceil(total / pageSize)) : 1;
  const keyed = identified(rows);
  const [typed, setTyped] = useState23(null);
  const [viewed, setViewed] = useState23(null);
  const [ticked, setTicked] = useState23([]);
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
  return /* @__PURE__ */ jsxs41("div", {
    className: "Graffiti-window GraffitiManager",
    children: [
      /* @__PURE__ */ jsxs41("div", {
        className: "Graffiti-panel Graffiti-bar",
        children: [
          /* @__PURE__ */ jsx55(TextInput, {
            label: "Search by ckey or name",
            value: text,
            limit: MAX_SEARCH,
            onChange: setTyped,
            onEnter: () => find(text),
            onEscape: () => setTyped(null)
          }),
          /* @__PURE__ */ jsx55(Button, {
            icon: "magnifying-glass",
            label: "Search",
            onClick: () => find(text)
          }),
          /* @__PURE__ */ jsx55(Button, {
            icon: "xmark",
            label: "Clear search",
            disabled: !search,
            onClick: () => find("")
          }),
          /* @__PURE__ */ jsx55(SortButtons, {
            orders: ORDERS2,
            selected: sort,
            onSelect: (key) => query("sort", { key })
          }),
          /* @__PURE__ */ jsx55(Button, {
            icon: "rotate",
            onClick: () => act("refresh"),
            children: "Refresh"
          })
        ]
      }),
      /* @__PURE__ */ jsxs41("div", {
        className: "Graffiti-panel Graffiti-bar GraffitiManager__heading",
        children: [
          /* @__PURE__ */ jsx55("b", {
            className: "Graffiti-text",
            children: mapName
          }),
          /* @__PURE__ */ jsxs41("output", {
            className: "Graffiti-grow Graffiti-quiet Graffiti-text",
            children: [
              counted(total, "placement"),
              search && ` matching “${search}”`
            ]
          }),
          /* @__PURE__ */ jsx55(Button, {
            icon: "chevron-left",
            label: "Previous page",
            disabled: page <= 1,
            onClick: () => query("page", { n: page - 1 })
          }),
          /* @__PURE__ */ jsx55("span", {
            className: "GraffitiManager__page",
            children: `Page ${page} of ${pages}`
          }),
          /* @__PURE__ */ jsx55(Button, {
            icon: "chevron-right",
            label: "Next page",
            disabled: page >= pages,
            onClick: () => query("page", { n: page + 1 })
          })
        ]
      }),
      /* @__PURE__ */ jsx55("div", {
        className: "Graffiti-scroll GraffitiManager__list",
        children: rows.length > 0 ? /* @__PURE__ */ jsx55(PlacementTable, {
          rows: keyed,
          selected: listed,
          onSelect: setTicked,
          onView: setViewed,
          onSearch: find,
          act
        }) : !data.rows ? /* @__PURE__ */ jsx55(Empty, {
          icon: "hourglass-half",
          title: "Waiting for the list…"
        }) : search ? /* @__PURE__ */ jsx55(Empty, {
          icon: "magnifying-glass",
          title: "No graffiti matches"
        }) : /* @__PURE__ */ jsx55(Empty, {
          icon: "broom",
          title: "No graffiti on this map"
        })
      }, `${page} ${sort} ${search}`),
      /* @__PURE__ */ jsx55(Deletions, {
        selection,
        search,
        act
      }),
      viewedRow && /* @__PURE__ */ jsx55(LargerView, {
        row: viewedRow,
        rows,
        onClose: () => setViewed(null),
        act
      })
    ]
  });
}
// tgui-bridge/GraffitiEditor.tsx
import { useLayoutEffect as useLayoutEffect12 } from "react";

// tgui-bridge/editor/graffiti/Desk.tsx
import { useState as useState26 } from "react";
import { Section as Section7 } from "tgui-core/components";

// tgui-bridge/editor/ColorPicker.tsx
import { useEffect as useEffect13, useRef as useRef18, useState as useState24 } from "react";
import { clamp01 } from "tgui-core/math";
import { jsx as jsx56, jsxs as jsxs42 } from "react/jsx-runtime";
var KEY_PAUSE = 300;
var percent2 = (share) => `${Math.round(share * 100)}%`;
function ColorPicker({ brush, detached }) {
  const version = useSignal(brush.changed);
  const [own, setOwn] = useState24(() => ({ mix: toMix(brush.color), version }));
  const isOwn = own.version === version || toColor(own.mix) === brush.color;
  const mix = isOwn ? own.mix : toMix(brush.color, own.mix.hue);
  const color = toColor(mix);
  const solid = color.slice(0, 7);
  const timer = useRef18(undefined);
  useEffect13(() => () => clearTimeout(timer.current), []);
  const commit = () => {
    clearTimeout(timer.current);
    brush.commit();
  };
  const commitSoon = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(commit, KEY_PAUSE);
  };
  const change = (part) => {
    const next = { ...mix, ...part };
    if (!detached)
      brush.mix(toColor(next));
    setOwn({ mix: next, version: brush.changed.version() });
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
    point([mix.saturation + step[0] / 50, 1 - mix.value + step[1] / 50]);
    commitSoon();
  };
  const bar = { onPointerUp: commit, onKeyDown: commitSoon, onBlur: commit };
  return /* @__PURE__ */ jsxs42("div", {
    className: "PaintPicker",
    children: [
      /* @__PURE__ */ jsx56("div", {
        className: "PaintPicker__pad",
        role: "slider",
        tabIndex: 0,
        "aria-label": "Saturation and brightness",
        "aria-valuenow": Math.round(mix.saturation * 100),
        "aria-valuetext": `Saturation ${percent2(mix.saturation)}, brightness ${percent2(mix.value)}`,
        style: { backgroundColor: `hsl(${mix.hue} 100% 50%)` },
        onKeyDown: nudge,
        onBlur: commit,
        ...pad,
        children: /* @__PURE__ */ jsx56("div", {
          className: "PaintPicker__spot",
          style: { left: percent2(mix.saturation), bottom: percent2(mix.value), background: solid }
        })
      }),
      /* @__PURE__ */ jsx56("input", {
        type: "range",
        ...bar,
        className: "PaintPicker__bar PaintPicker__bar--hue",
        "aria-label": "Hue",
        max: 360,
        value: Math.round(mix.hue),
        onChange: (event) => change({ hue: Number(event.target.value) })
      }),
      /* @__PURE__ */ jsx56("input", {
        type: "range",
        ...bar,
        className: "PaintPicker__bar PaintPicker__bar--alpha",
        "aria-label": "Opacity",
        "aria-valuetext": percent2(mix.share),
        min: LEAST_SHARE * 100,
        max: 100,
        value: Math.round(mix.share * 100),
        style: { color: solid },
        onChange: (event) => change({ share: Number(event.target.value) / 100 })
      }),
      /* @__PURE__ */ jsxs42("div", {
        className: "PaintEditor__row",
        children: [
          /* @__PURE__ */ jsx56("span", {
            className: "PaintPicker__sample PaintEditor__paint",
            style: { color: shownColor(color) }
          }),
          /* @__PURE__ */ jsx56(Field, {
            label: "Hex colour",
            monospace: true,
            value: solid,
            onCommit: (text) => {
              const typed = readHex(text);
              if (!typed)
                return;
              change({ ...toMix(typed, mix.hue), share: mix.share });
              commit();
            }
          }),
          /* @__PURE__ */ jsxs42("span", {
            className: "PaintEditor__note PaintEditor__end",
            children: [
              "Opacity ",
              percent2(mix.share)
            ]
          })
        ]
      })
    ]
  });
}

// tgui-bridge/editor/graffiti/Canvases.tsx
import { useLayoutEffect as useLayoutEffect11, useRef as useRef19 } from "react";
import { Section as Section6 } from "tgui-core/components";
import { jsx as jsx57, jsxs as jsxs43, Fragment as Fragment13 } from "react/jsx-runtime";
function Layers({ studio, tiles, dimOthers }) {
  const { painter, scene, link } = studio;
  const { width, layers } = link.state;
  const beneath = useRef19(null);
  useLayoutEffect11(() => {
    Object.assign(scene, { beneath: beneath.current, tiles: tiles ?? [] });
    scene.drawAll();
  }, [scene, tiles, width]);
  return /* @__PURE__ */ jsxs43(Fragment13, {
    children: [
      /* @__PURE__ */ jsx57("canvas", {
        ref: beneath,
        "data-layer": "beneath"
      }),
      layers.map(({ id }) => /* @__PURE__ */ jsx57(LayerCanvas, {
        painter,
        id,
        dim: dimOthers && id !== studio.layer.id
      }, id))
    ]
  });
}
var ZOOM = 2;
function Preview2({ studio: { scene, link }, lightsOff, onLights }) {
  const canvas = useRef19(null);
  useLayoutEffect11(() => {
    Object.assign(scene, { preview: canvas.current, lightsOff });
    scene.drawAll();
  }, [scene, lightsOff]);
  return /* @__PURE__ */ jsx57(Section6, {
    title: "Preview",
    buttons: /* @__PURE__ */ jsx57(ToolButton, {
      label: "Lights off",
      icon: "moon",
      worded: true,
      pressed: lightsOff,
      onClick: onLights
    }),
    children: /* @__PURE__ */ jsx57("div", {
      className: "GraffitiEditor__preview",
      "data-dark": lightsOff,
      children: /* @__PURE__ */ jsx57("canvas", {
        ref: canvas,
        role: "img",
        "aria-label": "Preview",
        style: { width: link.state.width * ZOOM, height: GRAFFITI_HEIGHT * ZOOM }
      })
    })
  });
}

// tgui-bridge/editor/graffiti/Commands.tsx
import { useRef as useRef21 } from "react";

// tgui-bridge/editor/graffiti/pictures.ts
import { useEffect as useEffect14, useRef as useRef20 } from "react";
var canImport = ({ link }) => Boolean(link.state.tools & TOOL_FLAG.select);
function describe2({ sourceWidth, sourceHeight, scaled, reduced }) {
  const changes = [
    scaled && `scaled from ${sourceWidth} × ${sourceHeight}`,
    reduced && "reduced to the colours left"
  ].filter(Boolean);
  const fate = changes.join(" and ") || "kept exactly";
  return `The picture was ${fate}. Drag it about, then Enter places it or Esc drops it.`;
}
async function importPicture(studio, file) {
  const { link, easel } = studio;
  if (!canImport(studio))
    return link.tell("Pictures can be imported only in the studio.", "bad");
  const bytes = await file.slice(0, MAX_PICTURE_BYTES + 1).arrayBuffer().catch(() => null);
  if (!bytes)
    return link.tell("That file could not be read.", "bad");
  if (!easel.land())
    return;
  link.edit(({ width, colors }) => {
    const picture = fitPicture(new Uint8Array(bytes), { width, colors });
    if (easel.paste(picture.clip))
      link.tell(describe2(picture));
  });
}
function exportPicture({ link, easel }) {
  if (!easel.land())
    return;
  link.edit((workspace) => {
    artToPng(workspace.toArt()).then((png) => Byond.saveBlob(png, "graffiti.png", ".png")).catch(() => link.tell("The picture was not saved.", "bad"));
  });
}
function usePictures(studio) {
  const isCopyNewest = useRef20(false);
  useEffect14(() => {
    const leave = () => {
      isCopyNewest.current = false;
    };
    const paste = (event) => {
      if (isTyping(event))
        return;
      const file = event.clipboardData?.files[0];
      if (file)
        importPicture(studio, file);
      else if (canImport(studio))
        studio.easel.paste();
    };
    window.addEventListener("blur", leave);
    document.addEventListener("paste", paste);
    const stop = studio.easel.copied.listen(() => {
      isCopyNewest.current = true;
    });
    return () => {
      stop();
      window.removeEventListener("blur", leave);
      document.removeEventListener("paste", paste);
    };
  }, [studio]);
  return {
    pasteKey() {
      if (isCopyNewest.current)
        studio.easel.paste();
      return isCopyNewest.current;
    },
    dropTarget: {
      onDragOver: (event) => event.preventDefault(),
      onDrop(event) {
        event.preventDefault();
        const file = event.dataTransfer.files[0];
        if (file)
          importPicture(studio, file);
      }
    }
  };
}

// tgui-bridge/editor/graffiti/Commands.tsx
import { jsx as jsx58, jsxs as jsxs44, Fragment as Fragment14 } from "react/jsx-runtime";
function Commands({ studio, isStudio }) {
  const { undo, redo, painted } = studio.link.state;
  const { id } = studio.layer;
  const chooser = useRef21(null);
  return /* @__PURE__ */ jsxs44(Fragment14, {
    children: [
      isStudio && /* @__PURE__ */ jsxs44(Fragment14, {
        children: [
          /* @__PURE__ */ jsx58(HistoryButtons, {
            undo,
            redo,
            onTravel: (command) => studio.travel(command)
          }),
          /* @__PURE__ */ jsx58(ToolButton, {
            label: "Clear layer",
            icon: "broom",
            danger: true,
            worded: true,
            disabled: !painted.includes(id),
            onClick: () => studio.landAndSend("clear", { dir: "2", layer: id })
          })
        ]
      }),
      /* @__PURE__ */ jsx58("span", {
        className: "PaintEditor__end"
      }),
      /* @__PURE__ */ jsxs44(Group, {
        label: "Pictures",
        children: [
          isStudio && /* @__PURE__ */ jsx58(ToolButton, {
            label: "Import PNG",
            hint: "Put a picture on this layer. You can also drop or paste one",
            icon: "image",
            worded: true,
            onClick: () => chooser.current?.click()
          }),
          /* @__PURE__ */ jsx58(ToolButton, {
            label: "Export PNG",
            icon: "download",
            worded: true,
            disabled: painted.length === 0 && !studio.link.selection?.floating,
            onClick: () => exportPicture(studio)
          })
        ]
      }),
      isStudio && /* @__PURE__ */ jsxs44(Group, {
        label: "Piece files",
        children: [
          /* @__PURE__ */ jsx58(ToolButton, {
            label: "Import",
            hint: "Add a piece's file to your library",
            icon: "file-import",
            worded: true,
            onClick: () => studio.link.send("importPiece")
          }),
          /* @__PURE__ */ jsx58(ToolButton, {
            label: "Export",
            hint: "Download the saved piece, with its layers",
            icon: "file-export",
            worded: true,
            onClick: () => studio.landAndSend("exportPiece")
          })
        ]
      }),
      /* @__PURE__ */ jsx58("input", {
        ref: chooser,
        type: "file",
        accept: "image/png",
        hidden: true,
        onChange: ({ target }) => {
          const file = target.files?.[0];
          if (file)
            importPicture(studio, file);
          target.value = "";
        }
      })
    ]
  });
}

// tgui-bridge/editor/graffiti/LayerPanel.tsx
import { useState as useState25 } from "react";
import { jsx as jsx59, jsxs as jsxs45 } from "react/jsx-runtime";
function LayerPanel({ studio, isStudio, isPoster }) {
  const { layer, link } = studio;
  const { layers, width, colors } = link.state;
  const { id } = layer;
  const [isAsking, setAsking] = useState25(false);
  const isWide = width > GRAFFITI_WIDTH;
  const isFixed = !isStudio && colors.length > 0;
  return /* @__PURE__ */ jsxs45("div", {
    className: "PaintEditor__row PaintEditor__panel",
    children: [
      /* @__PURE__ */ jsx59("span", {
        className: "PaintEditor__note",
        children: "Layer"
      }),
      /* @__PURE__ */ jsx59(Field, {
        label: "Layer name",
        value: plainText2(layer.name),
        limit: GRAFFITI_MAX_LAYER_NAME,
        onCommit: (name) => link.send("layerRename", { id, name })
      }, id),
      /* @__PURE__ */ jsx59(ToolButton, {
        label: "Glow",
        hint: "This layer's paint shows in the dark",
        icon: "lightbulb",
        worded: true,
        pressed: Boolean(layer.glow),
        onClick: () => link.send("layerGlow", { id, enabled: !layer.glow })
      }),
      /* @__PURE__ */ jsxs45(Group, {
        label: "Layer order",
        children: [
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Move layer down",
            icon: "arrow-down",
            disabled: layer === layers[0],
            onClick: () => studio.landAndSend("layerMove", { id, delta: -1 })
          }),
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Move layer up",
            icon: "arrow-up",
            disabled: layer === layers.at(-1),
            onClick: () => studio.landAndSend("layerMove", { id, delta: 1 })
          })
        ]
      }),
      isStudio && /* @__PURE__ */ jsx59(ToolButton, {
        label: "Remove layer",
        icon: "trash",
        danger: true,
        disabled: layers.length === 1,
        onClick: () => studio.removeLayer("layerRemove")
      }),
      /* @__PURE__ */ jsx59("span", {
        className: "PaintEditor__end"
      }),
      !isPoster && /* @__PURE__ */ jsx59(Checkbox, {
        label: "Two tiles wide",
        tooltip: isFixed ? "The width is fixed once there is paint" : "Changing this empties the undo history",
        checked: isWide,
        disabled: isFixed,
        onChange: (wide) => setAsking(!studio.setWide(wide)),
        children: "Two tiles wide"
      }),
      isAsking && isWide && /* @__PURE__ */ jsxs45("div", {
        className: "PaintEditor__row GraffitiEditor__question",
        role: "alert",
        children: [
          "The paint on the right tile will be lost for good.",
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Keep it",
            icon: "xmark",
            worded: true,
            onClick: () => setAsking(false)
          }),
          /* @__PURE__ */ jsx59(ToolButton, {
            label: "Crop",
            icon: "crop-simple",
            color: "bad",
            worded: true,
            onClick: () => setAsking(!studio.setWide(false, true))
          })
        ]
      })
    ]
  });
}

// tgui-bridge/editor/graffiti/Desk.tsx
import { jsx as jsx60, jsxs as jsxs46 } from "react/jsx-runtime";
function Desk2({ studio, data }) {
  const { link, easel, brush } = studio;
  useSignal(link.changed);
  useSignal(easel.changed);
  const [view, setView] = useState26({ grid: false, dimOthers: false, lightsOff: false });
  const toggle = (name) => () => setView({ ...view, [name]: !view[name] });
  const pictures = usePictures(studio);
  const { graffiti } = data;
  const { state, selection } = link;
  const isStudio = graffiti.kind === "studio";
  const isFull = state.colors.length >= GRAFFITI_MAX_COLORS;
  const unsettled = link.waiting + link.unconfirmed;
  const hasNewPaint = Boolean(selection?.floating) || unsettled > 0 && state.painted.length > 0;
  const canSave = Boolean(graffiti.canSave) || hasNewPaint;
  const colors = {
    defaults: data.defaultPalette ?? [],
    palette: studio.palette,
    custom: data.customPalette ?? [],
    mostCustom: data.maxCustomColors,
    only: isFull ? state.colors : undefined
  };
  useShortcuts({
    ...toolShortcuts(easel, state.tools),
    "Ctrl+S": () => void (canSave && studio.landAndSend("saveDraft")),
    "Ctrl+V": pictures.pasteKey,
    ...isStudio && historyShortcuts(studio)
  });
  const charges = isStudio ? null : graffiti.charges;
  return /* @__PURE__ */ jsxs46("div", {
    className: "PaintEditor GraffitiEditor",
    "data-waiting": unsettled,
    ...pictures.dropTarget,
    children: [
      /* @__PURE__ */ jsxs46("div", {
        className: "PaintEditor__row PaintEditor__top",
        children: [
          /* @__PURE__ */ jsx60(CanTabs, {
            selected: "editor",
            onSelect: (tab) => studio.landAndSend("openTab", { tab })
          }),
          /* @__PURE__ */ jsx60("span", {
            className: "PaintEditor__end"
          }),
          /* @__PURE__ */ jsxs46(Group, {
            label: "View",
            children: [
              /* @__PURE__ */ jsx60(ToolButton, {
                label: "Dim other layers",
                icon: "circle-half-stroke",
                worded: true,
                pressed: view.dimOthers,
                onClick: toggle("dimOthers")
              }),
              /* @__PURE__ */ jsx60(ToolButton, {
                label: "Grid",
                icon: "border-all",
                worded: true,
                pressed: view.grid,
                onClick: toggle("grid")
              })
            ]
          })
        ]
      }),
      /* @__PURE__ */ jsxs46("div", {
        className: "PaintEditor__row PaintEditor__panel PaintEditor__toolbar",
        children: [
          /* @__PURE__ */ jsx60(ToolButtons, {
            easel,
            flags: state.tools
          }),
          /* @__PURE__ */ jsx60(Commands, {
            studio,
            isStudio
          })
        ]
      }),
      /* @__PURE__ */ jsxs46("div", {
        className: "PaintEditor__body",
        children: [
          /* @__PURE__ */ jsxs46("div", {
            className: "PaintEditor__main",
            children: [
              /* @__PURE__ */ jsx60(LayerTabs, {
                layers: state.layers.map(({ id, name, glow }) => ({
                  id,
                  name: plainText2(name),
                  glows: Boolean(glow),
                  painted: state.painted.includes(id)
                })),
                chosen: studio.layer.id,
                onChoose: (id) => studio.choose(id),
                children: state.layers.length < GRAFFITI_MAX_LAYERS && /* @__PURE__ */ jsx60(ToolButton, {
                  label: "Add layer",
                  icon: "plus",
                  color: "transparent",
                  worded: true,
                  onClick: () => studio.addLayer("layerAdd")
                })
              }),
              /* @__PURE__ */ jsxs46("div", {
                className: "PaintEditor__row PaintEditor__panel PaintEditor__options",
                children: [
                  /* @__PURE__ */ jsx60("b", {
                    children: TOOLS[easel.settings.tool].label
                  }),
                  /* @__PURE__ */ jsx60(ToolOptions, {
                    easel,
                    selection,
                    canCopyAll: state.layers.length > 1
                  })
                ]
              }),
              /* @__PURE__ */ jsx60(Stage, {
                width: state.width,
                height: state.height,
                easel,
                selection,
                mask: data.drawMask?.[2],
                grid: view.grid,
                tiled: true,
                blocked: studio.blocked,
                onWheel: (step) => cycleColor(brush, colors, step),
                children: /* @__PURE__ */ jsx60(Layers, {
                  studio,
                  tiles: data.graffitiBackground,
                  dimOthers: view.dimOthers
                })
              }),
              /* @__PURE__ */ jsx60(LayerPanel, {
                studio,
                isStudio,
                isPoster: Boolean(graffiti.oneTile)
              })
            ]
          }),
          /* @__PURE__ */ jsxs46("div", {
            className: "PaintEditor__side",
            children: [
              /* @__PURE__ */ jsx60(Section7, {
                className: "PaintEditor__colors",
                title: "Colours",
                fill: true,
                scrollable: true,
                buttons: /* @__PURE__ */ jsxs46("span", {
                  className: `PaintEditor__count ${isFull ? "color-average" : "color-label"}`,
                  children: [
                    state.colors.length,
                    " / ",
                    GRAFFITI_MAX_COLORS,
                    " painted"
                  ]
                }),
                children: /* @__PURE__ */ jsx60(Swatches, {
                  brush,
                  colors,
                  send: (action, params) => link.send(action, params)
                })
              }),
              /* @__PURE__ */ jsx60(Section7, {
                title: "Mix",
                buttons: isFull && /* @__PURE__ */ jsx60("span", {
                  className: "PaintEditor__count color-average",
                  children: "No room for a new colour"
                }),
                children: /* @__PURE__ */ jsx60(ColorPicker, {
                  brush,
                  detached: isFull
                })
              }),
              /* @__PURE__ */ jsx60(Preview2, {
                studio,
                lightsOff: view.lightsOff,
                onLights: toggle("lightsOff")
              })
            ]
          })
        ]
      }),
      /* @__PURE__ */ jsxs46(Footer, {
        link,
        data,
        saved: "Saved",
        standing: [
          {
            text: graffiti.roundOnly ? "Paint here lasts only for this round." : null,
            tone: "average"
          },
          { text: typeof charges === "number" ? `${charges.toFixed(1)} charges left` : null }
        ],
        children: [
          isStudio && graffiti.pieceId && /* @__PURE__ */ jsx60(ToolButton, {
            label: "Save as copy",
            icon: "clone",
            worded: true,
            disabled: !canSave || graffiti.libraryCount >= graffiti.libraryCap,
            onClick: () => studio.landAndSend("saveAs")
          }),
          /* @__PURE__ */ jsx60(ToolButton, {
            label: "Save",
            hint: `Save to your library, which holds ${graffiti.libraryCount} of ${graffiti.libraryCap} pieces`,
            icon: "floppy-disk",
            keys: "Ctrl+S",
            color: "good",
            worded: true,
            disabled: !canSave,
            onClick: () => studio.landAndSend("save")
          })
        ]
      })
    ]
  });
}

// tgui-bridge/editor/graffiti/scene.ts
var DARKNESS = "rgb(0 0 0 / 0.9)";

class Scene {
  link;
  beneath = null;
  preview = null;
  tiles = [];
  lightsOff = false;
  merged = document.createElement("canvas");
  scratch = document.createElement("canvas");
  constructor(link) {
    this.link = link;
    link.changed.listen(() => this.drawPaint());
  }
  get size() {
    return [this.link.state.width, GRAFFITI_HEIGHT];
  }
  drawAll() {
    const context = this.beneath && putPixels(this.beneath, this.size, () => {});
    this.link.read(() => {
      this.tiles.forEach((art, tile) => {
        if (art)
          context?.drawImage(this.drawArt(art), tile * GRAFFITI_WIDTH, 0);
      });
    });
    this.drawPaint();
  }
  drawPaint() {
    this.link.read((workspace) => this.preview && this.drawPreview(this.preview, workspace));
  }
  drawArt(art) {
    putPixels(this.scratch, [art.w, GRAFFITI_HEIGHT], (into) => artToRgba(art, "shown", into));
    return this.scratch;
  }
  drawPreview(preview, workspace) {
    const context = putPixels(preview, this.size, (into) => workspace.flatRgba({ into }));
    if (!context)
      return;
    if (this.beneath && this.tiles.some(Boolean)) {
      context.globalCompositeOperation = "destination-over";
      context.drawImage(this.beneath, 0, 0);
    }
    if (!this.lightsOff)
      return;
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = DARKNESS;
    context.fillRect(0, 0, ...this.size);
    const glowing = putPixels(this.merged, this.size, (into) => workspace.flatRgba({ into }));
    if (!glowing)
      return;
    const art = workspace.toArt();
    glowing.globalCompositeOperation = "destination-in";
    glowing.drawImage(this.drawArt({ ...art, pal: "#ffffffff", grid: art.glow }), 0, 0);
    context.globalCompositeOperation = "source-over";
    context.drawImage(this.merged, 0, 0);
  }
}

// tgui-bridge/editor/graffiti/studio.ts
class Studio extends Bench {
  scene = new Scene(this.link);
  palette = [];
  isSurface = false;
  constructor(act, patches) {
    super(act, patches);
    this.link.changed.listen(() => {
      const present = new Set(this.link.state.palette);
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
    if (!this.easel.land())
      return true;
    this.link.edit((workspace) => {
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
  sample(point) {
    const { id } = this.layer;
    const color = this.link.read((sheet) => sheet.colorAt(point, id) ?? sheet.colorAt(point));
    if (color)
      this.brush.choose(color);
  }
  sound() {
    if (this.isSurface)
      this.link.send("drawing");
  }
}

// tgui-bridge/editor/graffiti/data.ts
function graffitiEditorSize({ graffiti }) {
  return { width: graffiti?.width === GRAFFITI_WIDE_WIDTH ? 1400 : 1100, height: 960 };
}

// tgui-bridge/GraffitiEditor.tsx
import { jsx as jsx61 } from "react/jsx-runtime";
function GraffitiEditor(props) {
  useKeyGuard();
  return /* @__PURE__ */ jsx61(SameProtocol, {
    data: props.data,
    children: /* @__PURE__ */ jsx61(Editor2, {
      ...props
    })
  });
}
function Editor2({ data, act, patches = true }) {
  const studio = useSession(act, (send) => new Studio(send, patches));
  const isOurs = Boolean(data.graffiti?.layers);
  useLayoutEffect12(() => {
    if (isOurs)
      studio?.receive(data);
  }, [studio, data.graffiti, data.editorData, data.editorPatch, data.drawMask]);
  return studio && isOurs && /* @__PURE__ */ jsx61(Desk2, {
    studio,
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
