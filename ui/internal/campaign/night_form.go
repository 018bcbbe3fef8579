package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// nightForm is the dialog that closes a game night.
type nightForm struct {
	*editor
	draft
	night campaign.Night
	bonus bool
}

func (s *Screen) closeNight() {
	d := s.editor
	f := &nightForm{editor: d, night: d.Doc().NewNight(d.rules)}
	n := &f.night
	n.Credits, n.Date = f.due().Total(), cmp.Or(n.Date, today())
	xp := f.number(0, campaign.MaxXP, &n.XP)
	awards := kit.Row(kit.RuleField("XP each", topic.Experience, xp),
		kit.RuleField("Credits", topic.Pay, f.credits(&n.Credits)),
		kit.Stretch(kit.Field("Paid", choice(&f.draft, shares, campaign.Share.String, &n.Share))))
	content := kit.Column(kit.Field("Who played", f.players()), f.ending(), awards, f.Text(kit.Caption(""), f.dueText),
		kit.Field("What happened", f.text("A line to remember it by, for you alone", 1, &n.Notes)),
		kit.Callout(kit.Accent, f.Text(kit.Body(""), func() string { return n.Preview(d.rules, d.heroes(n.Heroes)) })),
		f.unfinished())
	title := fmt.Sprintf("Close game night %d", d.Doc().Tonight())
	tonight := d.Doc().Tonight()
	showRecap := func() {
		if s.running && d.Doc().Tonight() > tonight {
			s.Show(campaign.JournalPage)
		}
	}
	d.propose(&kit.Dialog{Title: title, Width: 580, Confirm: "Close the night", Focus: xp.Entry, Content: content,
		OnClosed: showRecap},
		func(c *campaign.FullCampaign, _ bool) (string, error) {
			return fmt.Sprintf("Game night %d is closed. %s", c.Tonight(), n.Awards()), c.CloseNight(d.rules, *n)
		})
}

func (f *nightForm) players() fyne.CanvasObject {
	party, absent, boxes := f.living(), map[record.ID]bool{}, kit.Flow()
	f.night.Heroes = f.coming()
	for _, id := range party {
		absent[id] = f.Doc().IsAway(id)
		boxes.Add(kit.NewCheck(excerpt(f.Name(id), 24), !absent[id], func(on bool) {
			absent[id] = !on
			f.night.Heroes = slices.DeleteFunc(slices.Clone(party), func(id record.ID) bool { return absent[id] })
			f.Update()
		}))
	}
	if len(party) == 0 {
		boxes.Add(kit.Word("The party has no Heroes yet.").Toned(kit.Muted))
	}
	return boxes
}

// ending asks whether the mission is over, and if so, how it went.
func (f *nightForm) ending() fyne.CanvasObject {
	// The pay is suggested afresh when its terms change.
	term := func(label string, at *bool) *kit.Check {
		return kit.NewCheck(label, *at, func(on bool) {
			*at = on
			f.night.Credits = f.due().Total()
			f.Update()
		})
	}
	over, how := term("The mission is over", &f.night.MissionOver), kit.Spaced(0)
	if m := f.Doc().Next(); m != nil {
		over.Text += ": " + excerpt(m.Title(), 40)
		if m.Pay.Bonus > 0 {
			how.Add(term(strings.TrimSuffix("The bonus is earned: "+excerpt(m.Pay.BonusFor, 40), ": "), &f.bonus))
		}
		if t := f.Doc().Timeline(m.Timeline); t != nil && !t.Preserved {
			how.Add(kit.NewCheck(excerpt(t.Title(), 40)+" is preserved", false, func(on bool) {
				if f.night.Preserved = 0; on {
					f.night.Preserved = t.Key
				}
			}))
		}
	}
	f.Watch(func() { kit.ShowIf(how, f.night.MissionOver) })
	return kit.Spaced(0, over, kit.InsetXY(24, 0, how))
}

// unfinished warns of a fight whose wounds and deaths the Heroes do not have yet.
func (f *nightForm) unfinished() fyne.CanvasObject {
	fights, err := f.Fights()
	warning := kit.Caption("")
	if warning.Hidden = f.host.Fail(err) || len(fights) == 0; !warning.Hidden {
		const unsaved = " is still in progress: its results are not saved to the Heroes."
		warning.SetToned(excerpt(fights[0].Title, 40)+unsaved, kit.Warn)
	}
	return warning
}

func (f *nightForm) due() guild.Sum {
	return f.Doc().Due(f.rules, f.Doc().Next(), f.night.MissionOver, f.bonus)
}

func (f *nightForm) dueText() string {
	var terms []string
	for i, part := range f.due() {
		sign := ""
		if part.Value < 0 {
			sign = "less "
		} else if i > 0 {
			sign = "plus "
		}
		terms = append(terms, sign+"the "+part.Label+" of "+wording.Number(max(part.Value, -part.Value)))
	}
	if terms == nil {
		return "Under these rules, pay comes when the mission ends."
	}
	return "Due: " + strings.Join(terms, ", ") + "."
}
