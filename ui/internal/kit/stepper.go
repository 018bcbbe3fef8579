package kit

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
)

// Stepper is a whole number that can be typed, stepped with its buttons, or stepped with Up and Down.
// Half-typed text changes nothing, and is put right when the focus leaves.
type Stepper struct {
	Composite
	Entry    *Entry
	Min, Max int
	// Step is what a button adds. Zero means 1.
	Step int
	// Deferred holds typing back until Enter or leaving, so that typing 100 does not first set 1 and 10.
	Deferred bool

	value   int
	signed  bool
	changed func(int)
	problem *Text
}

// NewStepper makes a stepper between two bounds. One that can go below 0 shows its sign. changed may be nil.
func NewStepper(value, lowest, highest int, changed func(int)) *Stepper {
	s := &Stepper{Min: lowest, Max: highest, value: value, signed: lowest < 0, changed: changed,
		problem: Problem().Sized(11)}
	s.Entry = NewEntry("", s.typed).With(s.text())
	s.Entry.OnKey, s.Entry.OnLeft, s.Entry.retyped = s.key, s.settle, true
	// Without its own scroller the field cannot swallow the wheel, and grows to fit its digits.
	s.Entry.Wrapping, s.Entry.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	row := Border(nil, nil,
		newStepButton(theme.ContentRemoveIcon(), func() { s.step(-1) }),
		newStepButton(theme.ContentAddIcon(), func() { s.step(1) }),
		AtLeast(max(40, 16+8*float32(len(strconv.Itoa(highest)))), 0, s.Entry))
	s.Compose(s, Spaced(0, well(row), s.problem))
	return s
}

// Unsigned drops the plus sign while building, for an amount that can be negative, such as HP.
func (s *Stepper) Unsigned() *Stepper {
	s.signed = false
	s.Entry.With(s.text())
	return s
}

// Value is the last good number, or the one being typed if that is good.
func (s *Stepper) Value() int {
	if n, err := s.parse(s.Entry.Text); err == nil {
		return n
	}
	return s.value
}

// Set changes the number without calling back. It leaves alone text that is being typed for the same number.
func (s *Stepper) Set(value int) {
	if value != s.value {
		s.value = value
		s.show()
	}
}

func (s *Stepper) text() string {
	if s.signed {
		return fmt.Sprintf("%+d", s.value)
	}
	return strconv.Itoa(s.value)
}

func (s *Stepper) show() {
	s.Entry.Set(s.text())
	s.problem.Set("")
}

func (s *Stepper) parse(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(dice.Plain(text)))
	if err != nil || n < s.Min || n > s.Max {
		return 0, fmt.Errorf("use %d to %d", s.Min, s.Max)
	}
	return n, nil
}

func (s *Stepper) typed(text string) {
	n, err := s.parse(text)
	if strings.Trim(text, "+-− ") == "" {
		s.problem.Set("")
		return
	}
	s.problem.SetError(err)
	if err == nil && !s.Deferred {
		s.commit(n)
	}
}

func (s *Stepper) commit(n int) {
	if n == s.value {
		return
	}
	s.value = n
	if s.changed != nil {
		s.changed(n)
	}
}

func (s *Stepper) settle() {
	s.commit(s.Value())
	s.show()
}

func (s *Stepper) step(by int) {
	s.commit(min(max(s.Value()+by*max(s.Step, 1), s.Min), s.Max))
	s.show()
}

func (s *Stepper) key(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyUp:
		s.step(1)
	case key.Name == fyne.KeyDown:
		s.step(-1)
	case IsEnter(key):
		if s.problem.Text != "" {
			return true // a dialog must not go on with a number other than the one shown
		}
		s.settle()
		return false
	default:
		return false
	}
	return true
}

// stepButton takes no focus, so that Tab goes from number to number.
type stepButton struct {
	Composite
	tapped func()
}

func newStepButton(icon fyne.Resource, tapped func()) *stepButton {
	b := &stepButton{tapped: tapped}
	b.Compose(b, InsetXY(3, 0, NewIcon(icon, Ink)))
	return b
}

func (b *stepButton) Tapped(*fyne.PointEvent) { b.tapped() }
