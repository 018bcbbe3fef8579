package ui

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// What the app remembers between runs.
const (
	appearanceKey  = "appearance"
	textScaleKey   = "text-scale"
	lastSectionKey = "last-section"
	widthKey       = "window-width"
	heightKey      = "window-height"
	recentKey      = "recent-libraries"
)

const (
	smallestText = 0.8
	largestText  = 1.6
)

func (a *app) prefs() fyne.Preferences { return fyne.CurrentApp().Preferences() }

func (a *app) applyTheme() {
	theme := kit.Theme{
		Appearance: kit.Appearance(a.prefs().StringWithFallback(appearanceKey, string(kit.Light))),
		TextScale:  float32(min(max(a.prefs().FloatWithFallback(textScaleKey, 1), smallestText), largestText)),
	}
	if settings := fyne.CurrentApp().Settings(); settings.Theme() != theme {
		settings.SetTheme(theme)
	}
}

func (a *app) viewActions() kit.Actions {
	appear := func(appearance kit.Appearance) func() {
		return func() {
			a.prefs().SetString(appearanceKey, string(appearance))
			a.applyTheme()
		}
	}
	scale := func(to func(now float64) float64) func() {
		return func() {
			a.prefs().SetFloat(textScaleKey, min(max(to(float64(kit.Scaled(1))), smallestText), largestText))
			a.applyTheme()
			a.shell.setMenus() // which are laid out for a size of text
		}
	}
	// Keyboards differ in where + is, and in whether it needs Shift.
	plus := []kit.Key{kit.Ctrl(fyne.KeyPlus), kit.CtrlShift(fyne.KeyPlus), kit.CtrlShift(fyne.KeyEqual)}
	return kit.Actions{
		{Menu: kit.ViewMenu, Title: "Light theme", Run: appear(kit.Light)},
		{Menu: kit.ViewMenu, Title: "Dark theme", Run: appear(kit.Dark)},
		{Menu: kit.ViewMenu, Title: "Theme follows the system", Run: appear(kit.FollowSystem)},
		{Group: "Text size", Menu: kit.ViewMenu, Title: "Larger text", Key: kit.Ctrl(fyne.KeyEqual), Also: plus,
			Run: scale(func(now float64) float64 { return now + 0.1 })},
		{Menu: kit.ViewMenu, Title: "Smaller text", Key: kit.Ctrl(fyne.KeyMinus),
			Run: scale(func(now float64) float64 { return now - 0.1 })},
		{Menu: kit.ViewMenu, Title: "Usual text size", Key: kit.Ctrl(fyne.Key0),
			Run: scale(func(float64) float64 { return 1 })},
		{Group: "Window", Menu: kit.ViewMenu, Title: "Full screen", Key: kit.Bare(fyne.KeyF11),
			Run: func() { a.window.SetFullScreen(!a.window.FullScreen()) }},
	}
}
