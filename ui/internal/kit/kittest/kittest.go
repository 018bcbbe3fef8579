// Package kittest drives a screen's real widgets on a real library, finding them by what they say.
package kittest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/ui/internal/kit"
)

// Inline is a kit.Runner that does background work at once, and never what is put off.
type Inline struct{}

// Go implements kit.Runner.
func (Inline) Go(work func()) { work() }

// Do implements kit.Runner.
func (Inline) Do(f func()) { f() }

// After implements kit.Runner.
func (Inline) After(time.Duration, func()) {}

// NewLibrary opens an empty library that lasts for the test.
func NewLibrary(t testing.TB) *library.Library {
	t.Helper()
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lib.Close() })
	return lib
}

// NewWindow opens a 1366x768 window with no display, in Guildhall's theme.
func NewWindow(t testing.TB) Window {
	// One app serves every test, since a new theme makes Fyne parse the fonts again.
	if app := fyne.CurrentApp(); app == nil || app.Settings().Theme() != (kit.Theme{Appearance: kit.Light}) {
		test.NewApp().Settings().SetTheme(kit.Theme{Appearance: kit.Light})
	}
	kit.Keyboard.Held = func() fyne.KeyModifier { return held }
	kit.Keyboard.LatinKey = func(scanCode int) fyne.KeyName { return fyne.KeyName(rune(scanCode)) }
	w := fyne.CurrentApp().NewWindow("Test")
	w.SetPadded(false)
	w.Resize(laptop)
	t.Cleanup(w.Close)
	return Window{t, w}
}

var laptop = fyne.NewSize(1366, 768)

// Rig stands in for the shell around one screen.
type Rig struct {
	Window
	Host    *kit.Host
	Library *library.Library
	Ruleset *guild.Ruleset
	// Asked records what the screen asked of the shell: "go heroes ID", "do new-hero", "roll Sneak +3".
	Asked []string

	screen kit.Screen
}

// New makes a rig with an empty library, the GM Edition's rules and repeatable dice.
func New(t testing.TB) *Rig {
	t.Helper()
	r := &Rig{Window: NewWindow(t), Library: NewLibrary(t), Ruleset: guild.Rules(guild.GM)}
	r.Host = kit.NewHost(shell{r}, r.Window.Window, Inline{}, r.Library)
	for _, key := range []string{"table-dice", "table-dice-reading"} { // which an earlier test may have chosen
		fyne.CurrentApp().Preferences().RemoveValue(key)
	}
	seeds := dice.NewRand(1)
	r.Host.Seed, r.Host.Keys = seeds.Uint64, shell{r}
	return r
}

// Show puts a screen in the window.
func (r *Rig) Show(screen kit.Screen, id record.ID) {
	r.screen = screen
	r.ShowContent(screen.Show(id))
}

// ShowContent puts any widget in the window.
func (r *Rig) ShowContent(content fyne.CanvasObject) {
	r.Host.SetContent(content)
	r.Resize(laptop)
}

// Run runs the screen's action whose title begins with this.
func (r *Rig) Run(title string) {
	r.t.Helper()
	for _, a := range r.screen.Actions() {
		if strings.HasPrefix(a.Title, title) && a.Available() {
			a.Run()
			return
		}
	}
	r.t.Fatalf("no available action is titled %q", title)
}

type shell struct{ *Rig }

func (s shell) Rules() *guild.Ruleset { return s.Ruleset }

func (s shell) Now() kit.Moment {
	revision, _ := s.Library.Revision()
	return kit.Moment{Revision: revision}
}

func (s shell) ask(format string, args ...any) {
	s.Asked = append(s.Asked, strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (s shell) Go(section kit.Section, id record.ID)         { s.ask("go %s %s", section, id) }
func (s shell) Visit(to kit.Section, id record.ID, _ string) { s.Go(to, id) }
func (shell) Mentions(record.ID) []kit.Mention               { return nil }
func (s shell) Do(id kit.ActionID)                           { s.ask("do %s", id) }
func (s shell) RollCheck(label string, bonus guild.Sum)      { s.ask("roll %s %+d", label, bonus.Total()) }
func (s shell) RollDice(label string, expr dice.Expr)        { s.ask("roll %s %v", label, expr) }

func (s shell) TakeRune(r rune) bool {
	if taker, ok := s.screen.(kit.KeyTaker); ok && taker.TakeRune(r) {
		return true
	}
	return s.screen != nil && kit.Actions(s.screen.Actions()).Press(kit.Letter(r))
}

func (s shell) TakeKey(key *fyne.KeyEvent) bool {
	if taker, ok := s.screen.(kit.KeyTaker); ok && taker.TakeKey(key) {
		return true
	}
	return s.screen != nil && kit.Actions(s.screen.Actions()).Press(kit.Bare(key.Name))
}
