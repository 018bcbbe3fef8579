package kit

import (
	"cmp"
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a shortcut. One without a modifier works only while no field is being typed in.
type Key struct {
	Modifier fyne.KeyModifier
	Name     fyne.KeyName
	Rune     rune
}

// Ctrl is a key with Control, or with Command on a Mac.
func Ctrl(name fyne.KeyName) Key {
	return Key{Modifier: fyne.KeyModifierShortcutDefault, Name: name}.On(runtime.GOOS)
}

// CtrlShift is Ctrl with Shift too.
func CtrlShift(name fyne.KeyName) Key {
	return Key{Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift, Name: name}
}

// Bare is a key that types nothing, such as Delete or F2.
func Bare(name fyne.KeyName) Key { return Key{Name: name}.On(runtime.GOOS) }

// Letter is a typed character, such as 'n' or '?'. A capital means Shift.
func Letter(r rune) Key { return Key{Rune: r} }

// macKeys replaces the keys that macOS keeps for itself, that a MacBook lacks, or whose job has another key there.
var macKeys = map[Key]Key{
	{Modifier: fyne.KeyModifierShortcutDefault, Name: fyne.KeyH}: CtrlShift(fyne.KeyH),
	{Modifier: fyne.KeyModifierShortcutDefault, Name: fyne.KeyM}: CtrlShift(fyne.KeyM),
	{Modifier: fyne.KeyModifierShortcutDefault, Name: fyne.KeyY}: CtrlShift(fyne.KeyZ),

	{Name: fyne.KeyDelete}: {Name: fyne.KeyBackspace},
	{Name: fyne.KeyF11}:    {Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper, Name: fyne.KeyF},
}

// On is the key that does this one's job on an operating system.
func (k Key) On(goos string) Key {
	if goos == "darwin" {
		return cmp.Or(macKeys[k], k)
	}
	return k
}

// Shortcut is the key as a menu item holds it, or nil if it has no modifier.
func (k Key) Shortcut() fyne.Shortcut {
	switch k {
	case Key{Name: k.Name, Rune: k.Rune}:
		return nil
	case Key{Modifier: fyne.KeyModifierShortcutDefault, Name: fyne.KeyZ}:
		return &fyne.ShortcutUndo{}
	case Key{Modifier: fyne.KeyModifierShortcutDefault, Name: fyne.KeyY}:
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
	case unicode.IsUpper(k.Rune):
		return "Shift+" + string(k.Rune)
	case k.Rune != 0:
		return strings.ToUpper(string(k.Rune))
	}
	held := func(modifier fyne.KeyModifier, name string) string {
		if k.Modifier&modifier == 0 {
			return ""
		}
		return name + "+"
	}
	return held(fyne.KeyModifierControl, "Ctrl") + held(fyne.KeyModifierSuper, "Cmd") +
		held(fyne.KeyModifierAlt, "Alt") + held(fyne.KeyModifierShift, "Shift") + keyNames.Replace(string(k.Name))
}

// Keyboard tells what a key event leaves out. The program and the tests set it before a window opens.
var Keyboard struct {
	// Held is the modifiers that are down.
	Held func() fyne.KeyModifier
	// LatinKey names the key that a US keyboard has in a place, or gives fyne.KeyUnknown.
	LatinKey func(scanCode int) fyne.KeyName
}

// Held reports whether a modifier is down.
func Held(modifier fyne.KeyModifier) bool { return Keyboard.Held()&modifier != 0 }

// nameByPlace gives a key of another alphabet the Latin name that is printed on it as well.
func nameByPlace(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyUnknown {
		key.Name = Keyboard.LatinKey(key.Physical.ScanCode)
	}
}

// asLabelled is the character that a shortcut goes by, given the one typed and the key that typed it.
// Neither Caps Lock nor the alphabet in use changes it.
func asLabelled(typed rune, key fyne.KeyName) rune {
	if typed > unicode.MaxASCII && len(key) == 1 {
		typed = rune(key[0])
	}
	switch {
	case typed == '=':
		return '+' // which shares its key
	case Held(fyne.KeyModifierShift):
		return unicode.ToUpper(typed)
	}
	return unicode.ToLower(typed)
}
