package kit_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

type typedRunes struct{ strings.Builder }

func (t *typedRunes) TakeRune(r rune) bool      { t.WriteRune(r); return true }
func (*typedRunes) TakeKey(*fyne.KeyEvent) bool { return false }

func TestLetterKeysWorkAsLabelled(t *testing.T) {
	rig, typed, button := kittest.New(t), &typedRunes{}, kit.NewButton("Go", nil, nil)
	rig.Host.Keys = typed
	rig.ShowContent(button)
	for _, focus := range []fyne.Focusable{nil, button} {
		typed.Reset()
		rig.Host.Focus(focus)
		rig.Strike('F', 'F') // Caps Lock
		rig.Strike('N', 'т') // Russian
		rig.Strike('F', 'А') // both
		rig.Strike(']', 'ъ')
		rig.Strike('Q', 'a') // French: the key is labelled A
		rig.Type("F=")
		if got := typed.String(); got != "fnf]aF+" {
			t.Errorf("the screen got %q", got)
		}
	}
}

func TestKeysFollowAMacsHabits(t *testing.T) {
	for key, want := range map[kit.Key]kit.Key{
		kit.Ctrl(fyne.KeyH):      kit.CtrlShift(fyne.KeyH), // Cmd+H hides the app
		kit.Ctrl(fyne.KeyM):      kit.CtrlShift(fyne.KeyM), // Cmd+M minimises it
		kit.Ctrl(fyne.KeyY):      kit.CtrlShift(fyne.KeyZ),
		kit.Bare(fyne.KeyDelete): kit.Bare(fyne.KeyBackspace),
		kit.Ctrl(fyne.KeyN):      kit.Ctrl(fyne.KeyN),
	} {
		if got := key.On("darwin"); got != want || key.On("windows") != key {
			t.Errorf("%v is %v on a Mac, want %v", key, got, want)
		}
	}
}

func TestAFieldRefusesTextPastItsLimitAndKeepsWhatItHas(t *testing.T) {
	rig := kittest.New(t)
	name, notes := kit.NewEntry("Name", nil), kit.NewNotes("Notes", 3, nil)
	rig.ShowContent(kit.Column(name, notes))
	paste := func(e *kit.Entry, letters int) {
		clipboard := fyne.CurrentApp().Clipboard()
		clipboard.SetContent(strings.Repeat("é", letters))
		rig.Host.Focus(e)
		e.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	}
	paste(notes, record.MaxNote+1)
	rig.Sees("at most 20000 characters")
	paste(name, record.MaxLine-1)
	rig.Type("ab")
	if notes.Text != "" || name.Text != strings.Repeat("é", record.MaxLine-1)+"a" {
		t.Fatalf("the notes hold %d bytes and the name %d", len(notes.Text), len(name.Text))
	}
	name.Set(strings.Repeat("x", 2*record.MaxLine))
	if rig.Fill("Name", "Ada"); name.Text != "Ada" {
		t.Errorf("a name that was too long could not be replaced: %d bytes", len(name.Text))
	}
}

func BenchmarkTypingInANote(b *testing.B) {
	for _, length := range []int{record.MaxNote / 10, record.MaxNote / 2, record.MaxNote - 100} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			rig, notes := kittest.New(b), kit.NewNotes("", 5, nil)
			rig.ShowContent(kit.Column(notes))
			notes.Set(strings.Repeat("The tollkeeper counts every coin twice. ", length/40))
			rig.Host.Focus(notes)
			for b.Loop() {
				rig.Type("a")
				rig.Press(fyne.KeyBackspace)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(2*b.N), "ms/key")
		})
	}
}
