package campaign

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/chase"
	"guildhall/ui/internal/kit"
)

// obstacle throws something in the way: one that was prepared, or one made up now.
func (p *chaseView) obstacle() {
	name, damage := kit.NewEntry("a fruit cart", nil), kit.NewEntry("none", nil).With("d6")
	tn, prepared := kit.NewStepper(p.Rules.Vehicles.TN, 0, guild.MaxScore, nil), kit.Flow()
	for _, o := range p.Obstacles {
		prepared.Add(kit.NewButton(o.Name, nil, func() {
			name.Set(o.Name)
			tn.Set(o.TN)
			damage.Set(damageText(o))
		}))
	}
	vehicles := []int{chase.Everyone}
	for v, run := range p.state().Runs {
		if run.Running() {
			vehicles = append(vehicles, v)
		}
	}
	who := kit.NewSelect(vehicles, func(v int) string {
		if v == chase.Everyone {
			return "Everyone"
		}
		return p.Vehicles[v].Name
	}, chase.Everyone, nil)
	const rule = "Each driver rolls. One who fails takes the damage and loses %d on the track."
	p.host.Open(&kit.Dialog{Title: "An obstacle", Width: 520, Confirm: "Roll", Focus: name, Content: kit.Column(
		kit.Caption(fmt.Sprintf(rule, p.Rules.Vehicles.ObstacleRange)), prepared, kit.Field("What it is", name),
		kit.Grid(3, 120, kit.Field("TN", tn), kit.Field("Damage", damage), kit.Field("In the way of", who))),
		OnConfirm: func() error {
			harm, err := parseDamage(damage.Text)
			if err == nil {
				o := chase.Obstacle{Name: name.Text, TN: tn.Value(), Damage: harm}
				p.do(chase.Command{Verb: chase.Obstruct, Vehicle: who.Value(), Obstacle: o})
			}
			return err
		}})
}

func (p *chaseView) remark() {
	const hint = "A skill action, a Talent, or a line worth keeping."
	p.host.Ask("A note in the log", hint, "", "Add", func(text string) error {
		if text != "" {
			p.do(chase.Command{Verb: chase.Remark, Text: text})
		}
		return nil
	})
}

func (p *chaseView) menu() []*fyne.MenuItem {
	note := fyne.NewMenuItem("Write a note in the log…", p.remark)
	note.Disabled = !p.live()
	return []*fyne.MenuItem{note,
		fyne.NewMenuItem("Export the log…", func() { p.editor.ExportLog(p.Title(), p.Transcript(p.session.Log())) }),
		fyne.NewMenuItem("Print a chase track…", p.editor.PrintTrack)}
}
