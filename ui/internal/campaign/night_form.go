package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// nightForm is the form that closes a game night.
type nightForm struct {
	*editor
	night   campaign.Night
	mission *campaign.Mission
	party   []record.ID
	absent  map[record.ID]bool
	bonus   bool

	credits      *kit.Stepper
	due, preview *kit.Text
	ending       *fyne.Container
}

func (s *Screen) closeNight() {
	d := s.editor
	f := &nightForm{editor: d, night: campaign.Night{XP: d.Rules.Heroes.UsualXP}, mission: d.Doc().Next(), party: d.Living(),
		absent: map[record.ID]bool{}, due: kit.Caption(""), preview: kit.Body(""), ending: kit.Spaced(0)}
	over := kit.NewCheck("The mission is over", false, func(on bool) { f.night.MissionOver = on; f.price() })
	if nights := d.Doc().Nights; len(nights) > 0 {
		f.night.Share = nights[len(nights)-1].Share
	}
	if m := f.mission; m != nil {
		f.night.Mission, f.night.Share, over.Text = m.ID, m.Pay.Share, "The mission is over: "+Excerpt(m.Title(), 40)
		if m.Pay.Bonus > 0 {
			f.ending.Add(kit.NewCheck(strings.TrimSuffix("The bonus is earned: "+Excerpt(m.Pay.BonusFor, 40), ": "), false,
				func(on bool) { f.bonus = on; f.price() }))
		}
		if t := d.Doc().Timeline(m.Timeline); t != nil && !t.Preserved {
			f.ending.Add(kit.NewCheck(Excerpt(t.Title(), 40)+" is preserved", false, func(on bool) {
				if f.night.Preserved = 0; on {
					f.night.Preserved = t.Key
				}
			}))
		}
	}
	played := kit.Flow()
	for _, id := range f.party {
		played.Add(kit.NewCheck(Excerpt(d.Name(id), 24), true, func(on bool) { f.absent[id] = !on; f.show() }))
	}
	if len(f.party) == 0 {
		played.Add(kit.Word("The party has no Heroes yet.").Toned(kit.Muted))
	}
	xp := kit.NewStepper(f.night.XP, 0, campaign.MaxXP, func(n int) { f.night.XP = n; f.show() })
	f.credits = creditsField(0, func(int) { f.show() })
	f.price()
	d.Propose(&kit.Dialog{Title: fmt.Sprintf("Close game night %d", d.Doc().Tonight()), Width: 580, Confirm: "Close the night", Focus: xp.Entry,
		Content: kit.Column(kit.Field("Who played", played), kit.Spaced(0, over, kit.InsetXY(24, 0, f.ending)),
			kit.Row(kit.RuleField("XP each", topic.Experience, xp), kit.RuleField("Credits", topic.Pay, f.credits),
				kit.Stretch(kit.Field("Paid", ShareSelect(f.night.Share, func(share campaign.Share) { f.night.Share = share; f.show() })))), f.due,
			kit.Field("What happened", kit.NewEntry("A line to remember it by", func(text string) { f.night.Notes = text })),
			kit.Callout(kit.Accent, f.preview), f.unfinished())},
		func(c *campaign.Dossier, _ bool) (string, error) {
			return fmt.Sprintf("Game night %d is closed. %s", c.Tonight(), awards(f.night)), c.CloseNight(d.Rules, f.night)
		})
}

// unfinished warns of a fight whose wounds and deaths the Heroes do not have yet.
func (f *nightForm) unfinished() fyne.CanvasObject {
	fights, err := f.Fights()
	warning := kit.Caption("")
	if warning.Hidden = f.Host.Fail(err) || len(fights) == 0; !warning.Hidden {
		warning.SetToned(Excerpt(fights[0].Title, 40)+" is still on the table: its results are not saved to the Heroes.", kit.Warn)
	}
	return warning
}

// price suggests the pay afresh, since the terms have changed.
func (f *nightForm) price() {
	due := f.Doc().Due(f.Rules, f.mission, f.night.MissionOver, f.bonus)
	f.credits.Set(due.Total())
	terms := "Due:"
	for i, part := range due {
		if part.Value < 0 {
			terms += " less"
		} else if i > 0 {
			terms += " plus"
		}
		terms += fmt.Sprintf(" the %s of %s,", part.Label, wording.Number(max(part.Value, -part.Value)))
	}
	if f.due.Set(strings.TrimSuffix(terms, ",") + "."); len(due) == 0 {
		f.due.Set("Under these rules, pay comes when the mission ends.")
	}
	kit.ShowIf(f.ending, f.night.MissionOver)
	f.show()
}

// show says what closing will do.
func (f *nightForm) show() {
	f.night.Credits = f.credits.Value()
	f.night.Heroes = slices.DeleteFunc(slices.Clone(f.party), func(id record.ID) bool { return f.absent[id] })
	lines := []string{awards(f.night)}
	var risen, reset []string
	for _, id := range f.night.Heroes {
		h := f.Member(id).Hero
		if h.Award(f.night.XP); h.Level(f.Rules) > f.Member(id).Sheet.Level {
			risen = append(risen, fmt.Sprintf("%s reaches level %d.", h.Title(), h.Level(f.Rules)))
		}
	}
	if risen != nil {
		lines = append(lines, strings.Join(risen, " "))
	}
	for _, item := range f.night.Resets(f.Rules) {
		reset = append(reset, item.String())
	}
	if reset != nil {
		lines = append(lines, "Limits start afresh for: "+strings.Join(reset, ", ")+".")
	}
	if f.night.MissionOver && f.Rules.Credits.Expire {
		lines = append(lines, "Unspent Credits are lost first, as these rules say.")
	}
	f.preview.Set(strings.Join(lines, "\n"))
}

// awards words a night's XP and pay: "3 XP and 1,000 Credits for each Hero."
func awards(n campaign.Night) string {
	each, party := n.Share.Divide(n.Credits, len(n.Heroes))
	var parts []string
	if len(n.Heroes) > 0 {
		parts = append(parts, fmt.Sprintf("%d XP and %s for each Hero", n.XP, creditsText(each)))
	}
	if party > 0 {
		parts = append(parts, creditsText(party)+" for the party's purse")
	}
	return cmp.Or(strings.Join(parts, ", and "), "No XP or pay") + "."
}
