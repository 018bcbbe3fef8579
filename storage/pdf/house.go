package pdf

import (
	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/storage/pdf/layout"
)

const (
	houseMark   = "†"
	houseLegend = houseMark + " House rule."
)

// edition says which rules the numbers follow.
func (g Guild) edition() string {
	return g.Rules.Preset.Title() + only(len(houserule.Differences(g.Rules)) > 0, ", with house rules")
}

// houseRules lists all that differs from the book, including what no table shows.
func (g Guild) houseRules() layout.Block {
	t := layout.Table{Columns: []layout.Column{{Head: "Rule", Grow: 1}, {Head: "Book"}, {Head: "Here"}}}
	for _, d := range houserule.Differences(g.Rules) {
		t.Rows = append(t.Rows, []layout.Block{
			layout.Body.Size(8.5).Of(d.Setting.Name), layout.Italic.Size(8.5).Of(d.From),
			layout.Shaded(layout.Bold.Size(8.5).Of(d.To))})
	}
	mark := &layout.Mark{Title: "House rules"}
	return layout.When(len(t.Rows) > 0, layout.Gap(7), mark.At(layout.Keep(headed(mark.Title, t))))
}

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
