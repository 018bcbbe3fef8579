package pdf

import "guildhall/core/guild"

const (
	houseMark   = "†"
	houseLegend = houseMark + " House rule."
)

// marker words things from the rules in force, marking whatever the book would word otherwise.
type marker struct {
	rules, book *guild.Ruleset
	used        bool
}

func (g Guild) marker() *marker { return &marker{rules: g.Rules, book: guild.Rules(g.Rules.Preset)} }

func (m *marker) text(word func(*guild.Ruleset) string) string {
	text := word(m.rules)
	if text == word(m.book) {
		return text
	}
	m.used = true
	return text + houseMark
}

// legend explains the mark, if it has been used.
func (m *marker) legend() string { return only(m.used, houseLegend) }
