package reference

import (
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/houserule"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

const inputWidth = 150

// newControl makes the input that suits a setting, and a link that resets it, which shows while it differs from the
// book. In a roomy place, a number has buttons.
func (e *ruleEditor) newControl(
	v *form.View, s *houserule.Setting, problem *kit.Text, roomy bool,
) (input, reset fyne.CanvasObject) {
	value := func() string { return e.values[s.ID] }
	set := func(text string) { problem.SetError(e.set(s, text)) }
	words := kit.Body("Reset to " + s.Word(s.Book)).Sized(12).Bold().Toned(kit.Info)
	reset = kit.NewChoice(kit.FlatLook, words, func() { e.reset(s) })
	v.Watch(func() { kit.ShowIf(reset, value() != s.Book) })
	var width float32
	if roomy {
		words.Fit, width = kit.Whole, inputWidth
	}
	switch {
	case s.Input == houserule.SwitchInput:
		check := v.Check("", func() bool { return value() == houserule.Yes },
			func(on bool) { set(map[bool]string{true: houserule.Yes, false: houserule.No}[on]) })
		input, e.inputs[s.ID] = check, check
	case s.Input == houserule.ChoiceInput:
		choice := form.Select(v, s.Choices, s.Word, value, set)
		input, e.inputs[s.ID], width = choice, choice, 0
	case s.Input == houserule.NumberInput && roomy:
		stepper := v.Stepper(s.Low, s.High, func() int {
			n, _ := strconv.Atoi(value())
			return n
		}, func(n int) { set(strconv.Itoa(n)) })
		if s.High >= 10_000 {
			stepper.Step = 50
		}
		input, e.inputs[s.ID] = stepper, stepper.Entry
	default:
		entry := e.typedControl(v, s, problem)
		input, e.inputs[s.ID], width = entry, entry, max(width, 28+7*float32(len(s.Book)), 56)
	}
	return kit.AtLeast(width, 0, input), reset
}

// typedControl leaves text alone while it is typed, and tidies it when the focus leaves.
func (e *ruleEditor) typedControl(v *form.View, s *houserule.Setting, problem *kit.Text) *kit.Entry {
	typing, settled := false, ""
	entry := kit.NewEntry("", func(text string) {
		typing = true
		err := e.set(s, text)
		if err != nil {
			// Or "2d" would leave behind the 2 that it began with.
			_ = e.set(s, settled)
		}
		problem.SetError(err)
		typing = false
	})
	// Without its own scroller the field cannot swallow the wheel.
	entry.Wrapping, entry.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	entry.OnLeft = func() {
		if !typing {
			settled = e.values[s.ID]
			entry.Set(s.Word(settled))
			problem.Set("")
		}
	}
	v.Watch(entry.OnLeft)
	entry.OnSubmitted = func(string) {
		if problem.Text == "" {
			entry.OnLeft()
		}
	}
	return entry
}
