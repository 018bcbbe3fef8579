package house

import (
	"strconv"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/ui/internal/kit"
)

const inputWidth = 150

// control is the input of one setting. One with no setting only shows something.
type control struct {
	setting *houserule.Setting
	input   fyne.CanvasObject
	focus   fyne.Focusable
	// book gives the book's value while the draft has another, and goes back to it when tapped.
	book fyne.CanvasObject
	show func(*guild.Ruleset)
}

func (c *control) follow(r *guild.Ruleset) {
	if c.show(r); c.setting != nil {
		kit.ShowIf(c.book, c.setting.In(r) != c.setting.Book)
	}
}

// newControl makes the input that suits a setting. In a roomy place, a number has buttons.
func (e *Editor) newControl(s *houserule.Setting, problem *kit.Text, roomy bool) *control {
	words := kit.Body("Reset to " + s.Word(s.Book)).Sized(12).Bold().Toned(kit.Info)
	if roomy {
		words.Fit = kit.Whole
	}
	c := &control{setting: s, book: kit.NewChoice(kit.FlatLook, words, func() { e.reset(s) })}
	c.book.Hide()
	e.controls = append(e.controls, c)
	set := func(text string) { problem.SetError(e.set(s, text)) }
	switch {
	case s.Input == houserule.SwitchInput:
		check := kit.NewCheck("", false, func(on bool) { set(map[bool]string{true: houserule.Yes, false: houserule.No}[on]) })
		c.input, c.focus, c.show = check, check, func(r *guild.Ruleset) { check.Set(s.In(r) == houserule.Yes) }
		if roomy {
			c.input = kit.AtLeast(inputWidth, 0, check)
		}
	case s.Input == houserule.ChoiceInput:
		choice := kit.NewSelect(s.Choices, s.Word, s.Book, set)
		c.input, c.focus, c.show = choice, choice, func(r *guild.Ruleset) { choice.Set(s.In(r)) }
	case s.Input == houserule.NumberInput && roomy:
		stepper := kit.NewStepper(s.Low, s.Low, s.High, func(n int) { set(strconv.Itoa(n)) })
		if s.High >= 10_000 {
			stepper.Step = 50
		}
		c.input, c.focus, c.show = kit.AtLeast(inputWidth, 0, stepper), stepper.Entry, func(r *guild.Ruleset) {
			n, _ := strconv.Atoi(s.In(r))
			stepper.Set(n)
		}
	default:
		e.typedControl(c, problem, roomy)
	}
	return c
}

// typedControl leaves text alone while it is typed, and tidies it when the focus leaves.
func (e *Editor) typedControl(c *control, problem *kit.Text, roomy bool) {
	s, typing, settled := c.setting, false, ""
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
	c.show = func(r *guild.Ruleset) {
		if !typing {
			settled = s.In(r)
			entry.Set(s.Word(settled))
			problem.Set("")
		}
	}
	entry.OnLeft = func() { c.show(e.drafted) }
	entry.OnSubmitted = func(string) {
		if problem.Text == "" {
			entry.OnLeft()
		}
	}
	width := 28 + 7*float32(len(s.Book))
	if roomy {
		width = max(width, inputWidth)
	}
	c.input, c.focus = kit.AtLeast(max(width, 56), 0, entry), entry
}
