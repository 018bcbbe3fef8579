package kit_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/kittest"
)

func TestStepperIgnoresHalfTypedText(t *testing.T) {
	rig := kittest.New(t)
	var seen []int
	stepper := kit.NewStepper(7, 0, 500, func(n int) { seen = append(seen, n) })
	stepper.Deferred = true
	rig.ShowContent(kit.Column(kit.Field("XP", stepper), kit.NewEntry("Next", nil)))
	rig.Fill("XP", "100")
	rig.Press(fyne.KeyReturn, fyne.KeyUp)
	rig.Fill("XP", "9x")
	rig.Sees("Use 0 to 500.")
	rig.Fill("XP", "")
	rig.Press(fyne.KeyTab)
	if stepper.Set(3); !slices.Equal(seen, []int{100, 101}) || stepper.Entry.Text != "3" {
		t.Errorf("called back with %v, and shows %q", seen, stepper.Entry.Text)
	}
}

func TestTabbingIntoAStepperTypesOverIt(t *testing.T) {
	rig := kittest.New(t)
	stepper := kit.NewStepper(7, 0, 500, nil)
	rig.ShowContent(kit.Column(kit.NewEntry("Name", nil), stepper))
	rig.Fill("Name", "Ada")
	rig.Press(fyne.KeyTab)
	if rig.Type("12"); stepper.Value() != 12 {
		t.Errorf("typing 12 gave %d", stepper.Value())
	}
}

func TestEnterAndEscapeReachTheDialogFromAnyInput(t *testing.T) {
	rig := kittest.New(t)
	rig.ShowContent(kit.Column())
	for _, input := range []fyne.Focusable{
		kit.NewEntry("", nil), kit.NewCheck("Tick", false, nil),
		kit.NewSelect([]string{"a"}, wording.Capital, "a", nil),
		kit.NewList(false, func() int { return 1 }, func(int) kit.Item { return kit.Item{} }, nil),
	} {
		rig.Host.Open(&kit.Dialog{Content: input.(fyne.CanvasObject), Focus: input, Confirm: "Go",
			OnConfirm: func() error { return errors.New("not yet") }})
		rig.Press(fyne.KeyReturn)
		rig.Sees("Not yet.")
		if rig.Press(fyne.KeyEscape); rig.Host.Modal() {
			t.Fatalf("Escape in a %T left the dialog open", input)
		}
	}
}

func TestDialogOpenedOnConfirmingAnotherStays(t *testing.T) {
	rig := kittest.New(t)
	rig.ShowContent(kit.Column())
	answer := ""
	rig.Host.Ask("First", "", "", "Go", func(string) error {
		rig.Host.Ask("Second", "", "", "Go", func(text string) error { answer = text; return nil })
		return nil
	})
	rig.Press(fyne.KeyReturn)
	rig.Type("yes")
	if rig.Press(fyne.KeyReturn); answer != "yes" || rig.Host.Modal() {
		t.Errorf("answered %q", answer)
	}
}

func TestChoosingAFileToReplaceTakesTwoSavesAndTouchesNothing(t *testing.T) {
	rig, dir := kittest.New(t), t.TempDir()
	rig.ShowContent(kit.Column())
	old := filepath.Join(dir, "sheets", "Ada.pdf")
	if err := errors.Join(os.Mkdir(filepath.Dir(old), 0o755), os.WriteFile(old, []byte("old"), 0o644)); err != nil {
		t.Fatal(err)
	}
	kit.RememberFolder(dir)
	chosen := ""
	rig.Host.PickTarget("Save", "Ada.pdf", func(path string) error { chosen = path; return nil })
	rig.Press(fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
	rig.Sees("already a file named Ada.pdf")
	rig.Press(fyne.KeyReturn)
	if content, _ := os.ReadFile(old); chosen != old || string(content) != "old" ||
		kit.LastFolder() != filepath.Dir(old) || kit.PrintFolder() != dir {
		t.Errorf("chose %q, which holds %q", chosen, content)
	}
}

func TestPressedButtonKeepsTheKeyboard(t *testing.T) {
	rig, presses := kittest.New(t), 0
	rig.ShowContent(kit.Column(kit.NewButton("First", nil, nil), kit.NewButton("Second", nil, func() { presses++ })))
	if rig.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn, fyne.KeySpace); presses != 2 {
		t.Errorf("pressed %d times", presses)
	}
}

func TestADialogOpenedBySpaceKeepsItsTextAndGivesTheKeyboardBack(t *testing.T) {
	rig := kittest.New(t)
	page, name := kit.Column(), ""
	var rename *kit.Button
	var build func()
	build = func() {
		rename = kit.NewButton("Rename…", nil, func() {
			rig.Host.Ask("Rename", "", "Ada", "Rename", func(text string) error {
				name = text
				build()
				return nil
			})
		})
		kit.Replace(page, kit.NewButton("First", nil, nil), rename)
	}
	build()
	rig.ShowContent(page)
	rig.Host.Focus(rename)
	rig.Press(fyne.KeySpace)
	rig.Type(" ") // a real key sends its letter afterward
	rig.Press(fyne.KeyReturn)
	if focused := rig.Canvas().Focused(); name != "Ada" || focused != fyne.Focusable(rename) {
		t.Errorf("named %q, with the keyboard on %T", name, focused)
	}
}

func TestLogKeepsEveryEntryOfALongStepWithinReach(t *testing.T) {
	rig, log := kittest.New(t), kit.NewLog()
	rig.ShowContent(log)
	log.Set(1, func(int) []kit.LogEntry {
		return append(slices.Repeat([]kit.LogEntry{{Text: "A goblin rolls"}}, 99),
			kit.LogEntry{Text: "The last goblin"})
	})
	rig.Lacks("The last goblin")
	rig.Tap("Show more")
	rig.Sees("The last goblin")
}

func TestAButtonKeepsTheKeyboardWhenAnotherAppearsBeforeIt(t *testing.T) {
	rig := kittest.New(t)
	add := kit.NewButton("Add", nil, nil)
	page := kit.Column(add)
	rig.ShowContent(page)
	rig.Host.Focus(add)
	add = kit.NewButton("Add", nil, nil)
	rig.Host.Rebuild(page, func() { kit.Replace(page, kit.NewButton("Forecast", nil, nil), add) })
	if focused := rig.Host.Window.Canvas().Focused(); focused != add {
		t.Errorf("the keyboard went to %+v", focused)
	}
}
