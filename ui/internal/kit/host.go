package kit

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
)

// Section is a place on the rail.
type Section string

// The sections.
const (
	Campaign   Section = "campaign"
	Heroes     Section = "heroes"
	Compendium Section = "compendium"
	Encounters Section = "encounters"
	TheMulti   Section = "multi"
	Reference  Section = "rules"
)

// Screen is what a Section shows. Making one must be cheap: it builds its widgets in its first Show.
// It may also be an Undoer, a KeyTaker, a KeyLister, a Hider, a Searcher, a Preparer, a Referee or a Presenter.
type Screen interface {
	// Show returns the screen, brought up to date with the library, with the document or topic id selected.
	// An empty id keeps the selection. It is also called when the rules change, or when another process has written.
	// Coming back to a screen does not call it if the library is as it was, unless the screen is a Hider.
	Show(id record.ID) fyne.CanvasObject
	Actions() []Action
}

// Undoer is a Screen that answers Ctrl+Z and Ctrl+Y.
type Undoer interface {
	Undo()
	Redo()
}

// KeyTaker is a Screen with keys that do not fit an Action, such as digits and arrows.
// It sees those that no field or dialog used, and reports whether it took them.
type KeyTaker interface {
	TakeRune(r rune) bool
	TakeKey(key *fyne.KeyEvent) bool
}

// KeyLister is a KeyTaker that adds its keys to the list that F1 shows.
type KeyLister interface{ Keys() []KeyHelp }

// KeyHelp is one line of that list.
type KeyHelp struct{ Keys, Does string }

// Hider is a Screen that must know when another replaces it.
// It reports whether it has dropped work that Show must do again.
type Hider interface{ Hidden() (unfinished bool) }

// Preparer is a Screen that starts reading in the background once the window is up, so that its first Show is quick.
type Preparer interface{ Prepare() }

// Searcher is a Screen that answers Ctrl+F.
type Searcher interface{ FocusSearch() }

// App is what the shell does for the screens.
type App interface {
	// Rules is the active campaign's ruleset. The pointer changes only when the rules may have.
	Rules() *guild.Ruleset
	// Now tells where the GM is, and how far the library has got.
	Now() Moment
	// Go shows a section, with a document or topic selected unless id is empty.
	Go(section Section, id record.ID)
	// Visit is Go, with a way back to the place that from names.
	Visit(section Section, id record.ID, from string)
	// Mentions lists where the active campaign names an NPC, place, mission, Hero or creature.
	Mentions(id record.ID) []Mention
	// Do runs any screen's action, going to that screen first if the action needs it.
	Do(id ActionID)
	// RollCheck rolls d20 + bonus in the dice tray, and RollDice any expression.
	RollCheck(label string, bonus guild.Sum)
	RollDice(label string, expr dice.Expr)
}

// Moment is a screen, and a revision of the library.
type Moment struct {
	Section  Section
	Revision int64
}

// Host is a screen's way to the window and the rest of the app.
type Host struct {
	App
	Window   fyne.Window
	Tasks    Runner
	Pictures record.Pictures
	// Seed draws a seed for a new roller. Tests replace it.
	Seed func() uint64
	// Keys receives the keys that no widget or dialog used.
	Keys KeyTaker
	// Players is the players' screen.
	Players PlayersScreen
	// ShowRule shows a page of the rules over the screen, for a RuleMark.
	ShowRule func(topic.ID)

	dialogs       []*Dialog
	pressed       fyne.Focusable // the button that a key is pressing
	lastKey       fyne.KeyName   // comes just before the character that it types
	notices       *notices
	pictures      pictureCache
	illustrations pictureCache
	unsaved       []*retry // documents whose last save failed
}

// hosts lets a widget find the dialog that it is in. Only the main goroutine touches it.
var hosts = map[fyne.Canvas]*Host{}

// NewHost takes over a window's keys.
func NewHost(app App, window fyne.Window, tasks Runner, pictures record.Pictures) *Host {
	h := &Host{App: app, Window: window, Tasks: tasks, Pictures: pictures, Seed: rand.Uint64, notices: newNotices()}
	h.Players = noPlayers{}
	hosts[window.Canvas()] = h
	window.Canvas().SetOnTypedKey(h.typedKey)
	window.Canvas().SetOnTypedRune(func(r rune) {
		if !h.Modal() && h.Keys != nil {
			h.Keys.TakeRune(asLabelled(r, h.lastKey))
		}
	})
	return h
}

// Close dismisses every dialog, for when another library takes over the window.
func (h *Host) Close() {
	for len(h.dialogs) > 0 {
		h.dialogs[0].Close()
	}
}

// SetContent fills the window, leaving room for notices to float over it.
func (h *Host) SetContent(content fyne.CanvasObject) {
	// Setting a window's content also sets its size, undoing one that the desktop has just given it.
	if root, ok := h.Window.Content().(*fyne.Container); ok && len(root.Objects) == 0 {
		Replace(root, content, h.notices.layer)
		return
	}
	h.Window.SetContent(container.NewStack(content, h.notices.layer))
}

// Modal reports whether a dialog or menu covers the screen.
func (h *Host) Modal() bool { return h.Window.Canvas().Overlays().Top() != nil }

// HasUnsaved reports whether closing now would lose an edit that could not be saved.
func (h *Host) HasUnsaved() bool { return len(h.unsaved) > 0 }

// retry saves one document again.
type retry struct{ save func() }

// SaveAgain retries every such edit. Each that fails again is reported again, even if its notice had been dismissed.
func (h *Host) SaveAgain() {
	for _, r := range slices.Clone(h.unsaved) {
		r.save()
	}
}

// Focus gives the keyboard to a widget that is on show.
func (h *Host) Focus(on fyne.Focusable) {
	if len(h.dialogs) == 0 {
		// Fyne cannot focus inside a widget that it has not drawn lately.
		// Looking for the last object in the window makes it visit all the others.
		fyne.CurrentApp().Driver().AbsolutePositionForObject(h.notices.layer)
	}
	h.Window.Canvas().Focus(on)
}

// FocusInside gives the keyboard to the first field or button in an object.
func (h *Host) FocusInside(o fyne.CanvasObject) {
	if inside := focusables(o); len(inside) > 0 {
		h.Focus(inside[0])
	}
}

func (h *Host) typedKey(key *fyne.KeyEvent) {
	nameByPlace(key)
	h.lastKey = key.Name
	if key.Name == FreezeKey.Name { // which must not wait for a dialog to close
		h.Players.Freeze()
		return
	}
	if len(h.dialogs) > 0 {
		h.dialogs[len(h.dialogs)-1].typedKey(key)
		return
	}
	if _, typing := h.Window.Canvas().Focused().(*Entry); typing && key.Name == fyne.KeyEscape {
		h.Window.Canvas().Unfocus() // so that the screen's own keys work
		return
	}
	if h.Keys != nil && h.Keys.TakeKey(key) {
		return
	}
	if key.Name == fyne.KeyEscape {
		h.Window.Canvas().Unfocus()
		h.notices.clear()
	}
}
