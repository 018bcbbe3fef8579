package combat

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"guildhall/core/record"
)

// title is a combatant's name without a number.
func (e *Engine) title(id ID) string { return cmp.Or(e.Fighter(id).Called, e.block(id).title) }

func (e *Engine) checkRename(c *Command) Refusal {
	if c.Text = strings.Join(strings.Fields(c.Text), " "); utf8.RuneCountInString(c.Text) > record.MaxLine {
		return ErrMalformed
	}
	return allowed
}

func (e *Engine) rename(c *Command) {
	f, was := e.Fighter(c.Target), e.Name(c.Target)
	if title := cmp.Or(c.Text, e.block(c.Target).title); title != e.title(c.Target) {
		f.Number, f.Seen = e.lastNumber(title)+1, 0 // the players have yet to see it under this name
	}
	f.Called = c.Text
	e.emit(Event{Kind: Noted, Name: was + " is now called " + e.title(c.Target) + "."})
}
