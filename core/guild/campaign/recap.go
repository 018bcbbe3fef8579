package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/prose"
	"guildhall/core/wording"
)

// Recap is a night told in sentences of plain text. Unless it is for the GM, it holds only what the players know.
type Recap struct {
	Campaign, Mission string
	Night             int
	// Date is as in DateOf.
	Date string
	// Paragraphs has the sentences of each scene, or of several short ones.
	Paragraphs [][]string
}

// LastNight is the night that "Previously…" tells of: the last one closed, or tonight if it is the first.
func (c *Campaign) LastNight() int { return max(len(c.Nights), 1) }

// Recap tells a night for the players.
func (d *FullCampaign) Recap(night int, names *prose.Names) Recap {
	told := slices.DeleteFunc(d.linesOrAwards(night), func(l Line) bool { return l.Private })
	r := d.emptyRecap(night, told)
	var paragraph []string
	var last Line
	ofParty := false // whether the last sentence was about the party
	for len(told) > 0 {
		l := told[0]
		words, used := merged(told, names)
		turns := l.Event == SceneBegan || l.Scene != last.Scene && l.Scene != 0 ||
			l.Event == NightClosed && last.Event != NightClosed
		if turns && len(paragraph) > 1 {
			r.Paragraphs, paragraph, ofParty = append(r.Paragraphs, paragraph), nil, false
		}
		rest, isOfParty := strings.CutPrefix(words, theParty)
		switch clue, isClue := strings.CutPrefix(words, learned); {
		case isClue && paragraph != nil && last.Event == ClueFound:
			words = clue
		case !isOfParty || l.Event == Noted || hasSingularVerb(rest):
		case l.Event == SceneBegan && last.Event == SceneBegan && paragraph != nil:
			words = "From there they " + rest
		case l.Event == SceneBegan && last.Key != 0:
			words = []string{"Then", "Next"}[len(r.Paragraphs)%2] + " the party " + rest
		case ofParty:
			words = "They " + rest
		}
		if words != "" {
			paragraph = append(paragraph, sentence(strings.ReplaceAll(words, "\n", " ")))
		}
		told, last, ofParty = told[used:], l, isOfParty && l.Event != ClueFound
	}
	if paragraph != nil {
		r.Paragraphs = append(r.Paragraphs, paragraph)
	}
	return r
}

// merged words the first of some lines, together with any after it that can share its sentence.
func merged(lines []Line, names *prose.Names) (words string, used int) {
	first := lines[0]
	// alike gives what differs in each of the first lines that are of one pattern.
	alike := func(part func(Line) (string, bool)) (parts []string) {
		for _, l := range lines {
			p, fits := part(l)
			if !fits || l.Event != first.Event || l.Scene != first.Scene || slices.Contains(parts, p) {
				break
			}
			parts = append(parts, p)
		}
		return parts
	}
	if verb, has := map[Event]string{NPCMet: "met ", TreasureFound: "found "}[first.Event]; has {
		if all := alike(func(l Line) (string, bool) {
			what, fits := strings.CutPrefix(l.Words(names), theParty+verb)
			return strings.TrimSuffix(what, "."), fits && !strings.HasSuffix(what, " again.")
		}); len(all) > 1 {
			return theParty + verb + wording.And(all) + ".", len(all)
		}
	}
	if first.Who == "" {
		return first.Words(names), 1
	}
	deed := prose.Plain(first.Text, names)
	if all := alike(func(l Line) (string, bool) {
		return strings.TrimSuffix(l.Words(names), " "+deed),
			l.Who != "" && l.Text == first.Text && l.Event == CheckRolled
	}); len(all) > 1 {
		return wording.And(all) + " " + deed, len(all)
	}
	if len(lines) > 1 && lines[1].Who == first.Who && lines[1].Scene == first.Scene && strings.HasSuffix(deed, ".") {
		return strings.TrimSuffix(first.Words(names), ".") + ", and " + prose.Plain(lines[1].Text, names), 2
	}
	return first.Words(names), 1
}

// hasSingularVerb recognises words that could not follow "They", as a line that the GM has reworded may have.
func hasSingularVerb(words string) bool {
	first, _, _ := strings.Cut(words, " ")
	return strings.HasSuffix(first, "s")
}

// GMRecap is every line of a night, with its detail.
func (d *FullCampaign) GMRecap(night int, names *prose.Names) Recap {
	lines := d.linesOrAwards(night)
	r := d.emptyRecap(night, lines)
	for _, l := range lines {
		words := strings.ReplaceAll(l.Words(names), "\n", " ")
		if l.Detail != "" {
			words += " (" + l.Detail + ")"
		}
		if l.Private {
			words = "GM only: " + words
		}
		r.Paragraphs = append(r.Paragraphs, []string{words})
	}
	return r
}

// linesOrAwards is Lines, or for a night that was closed before there was a journal, what is known of it.
func (c *Campaign) linesOrAwards(night int) []Line {
	lines := c.Lines(night)
	if night < 1 || night > len(c.Nights) || c.Nights[night-1].Journalled {
		return lines
	}
	old := Campaign{Timelines: c.Timelines}
	old.tellOfClosing(c.Nights[night-1])
	return append(lines, old.Journal...)
}

// emptyRecap names only a mission that was played, since the players may not have heard of the next.
func (d *FullCampaign) emptyRecap(night int, lines []Line) Recap {
	r := Recap{Campaign: d.Title(), Night: night, Date: d.DateOf(night)}
	for _, l := range lines {
		if m := d.Mission(l.Mission); m != nil && (l.Scene != 0 || l.Event != NightClosed || d.Completed(m.ID)) {
			r.Mission = m.Title()
		}
	}
	return r
}

// Lines is the sentences in order.
func (r Recap) Lines() []string { return slices.Concat(r.Paragraphs...) }

// Texts is each paragraph as one text.
func (r Recap) Texts() (texts []string) {
	for _, p := range r.Paragraphs {
		texts = append(texts, strings.Join(p, " "))
	}
	return texts
}

// Title heads the recap.
func (r Recap) Title() string { return "Previously, in " + cmp.Or(r.Mission, r.Campaign) + "…" }

// When says which night it was: "Game night 3, 14 March 2026".
func (r Recap) When() string {
	return strings.TrimSuffix(fmt.Sprintf("Game night %d, %s", r.Night, wording.Date(r.Date)), ", ")
}

// NothingToTell stands in for a recap with no lines.
const NothingToTell = "Nothing has been written of this night yet."

// String is the whole recap, to paste into a message.
func (r Recap) String() string {
	return r.Title() + "\n" + r.When() + "\n\n" + cmp.Or(strings.Join(r.Texts(), "\n\n"), NothingToTell)
}
