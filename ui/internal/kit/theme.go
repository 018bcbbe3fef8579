// Package kit is what every screen shares: the theme, widgets, dialogs, actions, autosave and background tasks.
//
// Its inputs differ from Fyne's in two ways. Their Set methods never fire the change callback, so a refresh
// cannot issue an edit. And they pass on keys that they do not use, so Enter, Escape and a screen's own keys
// work wherever the focus is.
package kit

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Tone is a colour by its purpose. Every ink reads at 4.5:1 or better on every surface.
type Tone uint8

// Inks come first, then surfaces.
const (
	Ink Tone = iota
	Muted
	Accent // the Guild's green, and good news
	Brass
	Warn
	Bad
	Info // Energy, and neutral news

	Page
	Paper // cards and fields
	Shade // buttons and wells
	Picked
	Hairline
	Rail
	RailInk
	RailPicked
	OnAccent
	toneCount
)

var palettes = map[bool][toneCount]uint32{
	false: {
		Ink: 0x26221a, Muted: 0x5f5746, Accent: 0x1f5a40, Brass: 0x74540d,
		Warn: 0x8a4606, Bad: 0x9e2a20, Info: 0x22557f,
		Page: 0xf1e9d6, Paper: 0xfcf8ec, Shade: 0xe6dcc2, Picked: 0xd5e2cc, Hairline: 0xcfc3a3,
		Rail: 0x17382b, RailInk: 0xeadfc0, RailPicked: 0x2b5844, OnAccent: 0xfcf8ec,
	},
	true: {
		Ink: 0xebe5d3, Muted: 0xb0ac9b, Accent: 0x7ccba0, Brass: 0xdab865,
		Warn: 0xf0ad62, Bad: 0xf59a8e, Info: 0x8fbfe8,
		Page: 0x161c19, Paper: 0x1f2723, Shade: 0x2d3832, Picked: 0x284235, Hairline: 0x3d4a42,
		Rail: 0x0e1512, RailInk: 0xd9cfb2, RailPicked: 0x244636, OnAccent: 0x10201a,
	},
}

// Appearance is the choice between the two themes.
type Appearance string

// The choices. The zero value follows the system.
const (
	FollowSystem Appearance = ""
	Light        Appearance = "light"
	Dark         Appearance = "dark"
)

// Theme is Guildhall's look.
type Theme struct {
	Appearance Appearance
	// TextScale multiplies the size of all text. Zero means 1.
	TextScale float32
}

func (t Theme) dark(system fyne.ThemeVariant) bool {
	return t.Appearance == Dark || t.Appearance == FollowSystem && system == theme.VariantDark
}

func (t Theme) tone(tone Tone, system fyne.ThemeVariant) color.NRGBA {
	rgb := palettes[t.dark(system)][tone]
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

func currentTheme() (Theme, fyne.ThemeVariant) {
	settings := fyne.CurrentApp().Settings()
	t, _ := settings.Theme().(Theme)
	return t, settings.ThemeVariant()
}

// Color is the tone in the current theme. Ask for it when drawing, since the theme can change.
func (tone Tone) Color() color.NRGBA {
	t, system := currentTheme()
	return t.tone(tone, system)
}

// Wash is the tone at an opacity from 0 to 255, for tints behind text.
func (tone Tone) Wash(alpha uint8) color.NRGBA {
	c := tone.Color()
	c.A = alpha
	return c
}

// Scaled grows a length with the text size, for boxes that hold text.
func Scaled(length float32) float32 {
	t, _ := currentTheme()
	return length * t.scale()
}

func (t Theme) scale() float32 {
	if t.TextScale == 0 {
		return 1
	}
	return t.TextScale
}

type tint struct {
	tone  Tone
	alpha uint8
}

var tints = map[fyne.ThemeColorName]tint{
	theme.ColorNameBackground: {Page, 255}, theme.ColorNameForeground: {Ink, 255},
	theme.ColorNameButton: {Shade, 255}, theme.ColorNameDisabledButton: {Shade, 110},
	theme.ColorNameDisabled: {Muted, 170}, theme.ColorNamePrimary: {Accent, 255},
	theme.ColorNameHyperlink: {Accent, 255}, theme.ColorNameSuccess: {Accent, 255},
	theme.ColorNameWarning: {Warn, 255}, theme.ColorNameError: {Bad, 255},
	theme.ColorNameForegroundOnPrimary: {OnAccent, 255}, theme.ColorNameForegroundOnSuccess: {OnAccent, 255},
	theme.ColorNameForegroundOnWarning: {OnAccent, 255}, theme.ColorNameForegroundOnError: {OnAccent, 255},
	theme.ColorNameFocus: {Brass, 90}, theme.ColorNameHover: {Ink, 18}, theme.ColorNamePressed: {Ink, 40},
	theme.ColorNameSelection: {Accent, 50}, theme.ColorNamePlaceHolder: {Muted, 255},
	theme.ColorNameInputBackground: {Paper, 255}, theme.ColorNameInputBorder: {Muted, 130},
	theme.ColorNameMenuBackground: {Paper, 255}, theme.ColorNameOverlayBackground: {Page, 255},
	theme.ColorNameHeaderBackground: {Shade, 255}, theme.ColorNameSeparator: {Hairline, 255},
	theme.ColorNameScrollBar: {Muted, 150}, theme.ColorNameScrollBarBackground: {Shade, 120},
}

// colorName lets Fyne ask the theme for a tone.
func (tone Tone) colorName() fyne.ThemeColorName {
	return fyne.ThemeColorName(fmt.Sprint("tone", tone))
}

func init() {
	for tone := range toneCount {
		tints[tone.colorName()] = tint{tone, 255}
	}
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameShadow {
		return color.NRGBA{A: 80}
	}
	tint, ok := tints[name]
	if !ok {
		return theme.DefaultTheme().Color(name, system)
	}
	c := t.tone(tint.tone, system)
	c.A = tint.alpha
	return c
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 14 * t.scale()
	case theme.SizeNameCaptionText:
		return 12 * t.scale()
	case theme.SizeNameSubHeadingText:
		return 18 * t.scale()
	case theme.SizeNameHeadingText:
		return 26 * t.scale()
	case theme.SizeNameInlineIcon:
		return 17 * t.scale()
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameModalBlurRadius:
		return 0 // a blur is redrawn every frame, which crawls without a graphics card
	case theme.SizeNameScrollBarSmall:
		return 5
	}
	return theme.DefaultTheme().Size(name)
}
