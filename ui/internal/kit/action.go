package kit

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// ActionID names an action that another screen runs through App.Do. Most actions need none.
type ActionID string

// The actions that screens run for each other.
const (
	NewHero      ActionID = "new-hero"
	ImportHeroes ActionID = "import-heroes"
	NewNPC       ActionID = "new-npc"
	NewCreature  ActionID = "new-creature"
	NewEncounter ActionID = "new-encounter"
	ShowKeys     ActionID = "show-keys"
)

// Menu is where an action is listed.
type Menu uint8

// The menus.
const (
	ScreenMenu Menu = iota // the showing screen's own; its actions and their keys work only there
	FileMenu
	EditMenu
	GoMenu
	PrintMenu
	ViewMenu
	HelpMenu
)

// Action is one row of the table that feeds the menus, the shortcuts, the palette and the list of keys.
type Action struct {
	ID    ActionID
	Menu  Menu
	Title string
	Key   Key
	// Enabled may be nil. It is asked before each run, and may be asked before the screen's first Show.
	Enabled func() bool
	Run     func()
}

// Available reports whether the action can run now.
func (a Action) Available() bool { return a.Enabled == nil || a.Enabled() }

// Key is a shortcut. One without a modifier works only while no field is being typed in.
type Key struct {
	Modifier fyne.KeyModifier
	Name     fyne.KeyName
	Rune     rune
}

// Ctrl is a key with Control, or with Command on a Mac.
func Ctrl(name fyne.KeyName) Key { return Key{Modifier: fyne.KeyModifierShortcutDefault, Name: name} }

// CtrlShift is Ctrl with Shift too.
func CtrlShift(name fyne.KeyName) Key {
	return Key{Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift, Name: name}
}

// Bare is a key that types nothing, such as Delete or F2.
func Bare(name fyne.KeyName) Key { return Key{Name: name} }

// Letter is a typed character, such as 'n' or '?'.
func Letter(r rune) Key { return Key{Rune: r} }

// Shortcut is the key as a menu item holds it, or nil if it has no modifier.
func (k Key) Shortcut() fyne.Shortcut {
	switch {
	case k.Modifier == 0:
		return nil
	case k == Ctrl(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	case k == Ctrl(fyne.KeyY):
		return &fyne.ShortcutRedo{}
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifier}
}

var keyNames = strings.NewReplacer("Return", "Enter", "Prior", "Page Up", "Next", "Page Down", "BackSpace", "Backspace")

// String writes the key for people, and "" for none.
func (k Key) String() string {
	switch {
	case k.Rune == ' ':
		return "Space"
	case k.Rune >= 'A' && k.Rune <= 'Z':
		return "Shift+" + string(k.Rune)
	case k.Rune != 0:
		return strings.ToUpper(string(k.Rune))
	}
	text := keyNames.Replace(string(k.Name))
	if k.Modifier&fyne.KeyModifierShift != 0 {
		text = "Shift+" + text
	}
	if k.Modifier&fyne.KeyModifierAlt != 0 {
		text = "Alt+" + text
	}
	if k.Modifier&fyne.KeyModifierShortcutDefault == 0 {
		return text
	}
	if runtime.GOOS == "darwin" {
		return "Cmd+" + text
	}
	return "Ctrl+" + text
}

// Actions is a table of them.
type Actions []Action

// Press runs the first available action bound to the key, and reports whether there was one.
func (table Actions) Press(key Key) bool {
	for _, a := range table {
		if a.Key == key && key != (Key{}) && a.Available() {
			a.Run()
			return true
		}
	}
	return false
}
