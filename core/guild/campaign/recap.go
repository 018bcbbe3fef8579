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
	var told []Line
	for _, l := range d.linesOrAwards(night) {
		if !l.Private {
			told = append(told, l)
		}
	}
	r := d.emptyRecap(night, told)
	var paragraph []string
	subject := false // whether the last sentence was about the party
	for i := 0; i < len(told); i++ {
		l, words := told[i], told[i].Words(names)
		turns := l.Event == SceneBegan || i > 0 && (l.Scene != told[i-1].Scene && l.Scene != 0 ||
			l.Event == NightClosed && told[i-1].Event != NightClosed)
		if turns && len(paragraph) > 1 {
			r.Paragraphs, paragraph, subject = append(r.Paragraphs, paragraph), nil, false
		}
		for _, verb := range []string{"met ", "found "} {
			var all []string
			for _, next := range told[i:] {
				what, same := strings.CutPrefix(next.Words(names), theParty+verb)
				if !same || next.Event != l.Event || l.Event == Noted || strings.HasSuffix(what, " again.") {
					break
				}
				all = append(all, strings.TrimSuffix(what, "."))
			}
			if len(all) > 1 {
				words, i = theParty+verb+wording.And(all)+".", i+len(all)-1
			}
		}
		rest, ofParty := strings.CutPrefix(words, theParty)
		clue, isClue := strings.CutPrefix(words, learned)
		if isClue && paragraph != nil && told[i-1].Event == ClueFound {
			words = clue
		} else if ofParty && subject && l.Event != Noted && !hasSingularVerb(rest) {
			words = "They " + rest
		}
		if subject = ofParty && l.Event != ClueFound; words != "" {
			paragraph = append(paragraph, sentence(strings.ReplaceAll(words, "\n", " ")))
		}
	}
	if paragraph != nil {
		r.Paragraphs = append(r.Paragraphs, paragraph)
	}
	return r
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
