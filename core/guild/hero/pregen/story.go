package pregen

import (
	"slices"
	"strings"

	"guildhall/core/guild/hero"
)

// ForParty returns a catalogue that suggests no line of backstory that a Hero of the party has.
// It calls party each time that it needs to know.
func (c *Catalogue) ForParty(party func() []hero.Hero) *Catalogue {
	out := *c
	out.party = party
	return &out
}

// members returns a copy of the party.
func (c *Catalogue) members() []hero.Hero {
	if c.party == nil {
		return nil
	}
	return slices.Clone(c.party())
}

// tellStory answers the prompts that are blank, and all of them if the story is only a suggestion.
func (m *maker) tellStory() {
	suggested := slices.Contains(m.hero.Suggested, hero.StoryPart)
	m.retell(func(answer string, _ []string) bool { return suggested || strings.TrimSpace(answer) == "" })
}

// avoidRepeats replaces the suggested answers that someone in the party has come by since they were drawn.
func (m *maker) avoidRepeats() {
	if slices.Contains(m.hero.Suggested, hero.StoryPart) {
		m.retell(func(answer string, taken []string) bool { return slices.Contains(taken, answer) })
	}
}

// retell draws from the archetype's answers, and from those that suit anyone once the party has used them up.
// An archetype of the user's own is left blank, since nothing is known to suit it, until the user asks for a re-roll.
func (m *maker) retell(replace func(answer string, taken []string) bool) {
	var party, own, general []hero.Story
	for _, other := range m.members() {
		if other.ID == "" || other.ID != m.hero.ID {
			party = append(party, other.Story)
		}
	}
	if m.archetype.Name != "" {
		own = m.stories[m.archetype.Name]
	}
	if len(own) > 0 || m.vary {
		general = m.stories[""]
	}
	for i, prompt := range m.hero.Story.Prompts() {
		taken := answers(party, i, nil)
		if !replace(*prompt.Answer, taken) {
			continue
		}
		pool := answers(own, i, taken)
		// A re-roll has one general answer to choose from too, or it would only swap between the same few.
		if spare := m.pick(answers(general, i, taken), *prompt.Answer); spare != "" && (len(pool) == 0 || m.vary) {
			pool = append(pool, spare)
		}
		*prompt.Answer = m.pick(pool, *prompt.Answer)
	}
}

// answers lists what stories say to one prompt, leaving out blanks and those that are taken.
func answers(stories []hero.Story, prompt int, taken []string) (list []string) {
	for _, story := range stories {
		if answer := *story.Prompts()[prompt].Answer; answer != "" && !slices.Contains(taken, answer) {
			list = append(list, answer)
		}
	}
	return list
}
