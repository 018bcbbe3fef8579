// Package orders is everything that the GM can have someone do, or do to them: the menus, and the dialogs that
// fill in each command.
package orders

import (
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/board/internal/field"
	"guildhall/ui/internal/board/internal/recruit"
	"guildhall/ui/internal/board/internal/table"
	"guildhall/ui/internal/kit"
)

// Giver asks the GM for orders, and gives them to a table.
type Giver struct {
	*table.Table
	field  *field.Field
	office *recruit.Office
}

// New makes a giver, which aims on a field and finds reinforcements through an office.
func New(t *table.Table, on *field.Field, office *recruit.Office) *Giver {
	return &Giver{t, on, office}
}

// Finish ends the fight.
func (g *Giver) Finish() { g.Do(combat.Command{Kind: combat.Finish}) }

// ShowBriefing shows the encounter's tactics and notes.
func (g *Giver) ShowBriefing() {
	text := kit.Body(g.Record.Briefing)
	if text.Text == "" {
		text = kit.Caption("The encounter had no tactics or notes when this fight began.")
	}
	g.Host.Open(&kit.Dialog{Title: "Tactics and notes", Width: 560, Content: text})
}

// Note asks for a line for the log.
func (g *Giver) Note() {
	g.Host.Ask("A note in the log", "For what the dice do not show.", "", "Write", func(text string) error {
		if text == "" {
			return nil
		}
		return g.Try(combat.Command{Kind: combat.Note, Text: text})
	})
}

// AddCreatures brings in reinforcements.
func (g *Giver) AddCreatures() {
	g.office.Open(g.Host, "Reinforcements", func(groups []encounter.Group) error {
		rules := g.Record.RulesFor(g.Host.Rules())
		for i := range groups {
			if err := g.Try(g.Reinforce(groups[i].Entrant(rules))); err != nil {
				return err
			}
		}
		return nil
	})
}

// AddHeroes brings in a Hero who was away when the fight began.
func (g *Giver) AddHeroes() {
	heroes, err := g.Latecomers()
	if g.Host.Fail(err) {
		return
	}
	if len(heroes) == 0 {
		g.Say("Every Hero in the library is already in this fight.")
		return
	}
	options := make([]kit.Option, len(heroes))
	for i := range heroes {
		options[i] = kit.Option{Item: kit.Item{Title: heroes[i].Title(), Detail: heroes[i].Calling()}, Pick: func() {
			if join, err := g.Welcome(&heroes[i]); !g.Host.Fail(err) {
				g.Do(join)
			}
		}}
	}
	g.Host.Pick("Who arrives?", "Name", kit.Matching(options))
}

// FindTarget picks the target by name.
func (g *Giver) FindTarget() {
	var options []kit.Option
	for _, id := range g.Listed() {
		s := g.Seat(id)
		options = append(options, kit.Option{Item: kit.Item{Title: s.Name, Detail: s.State, Aside: s.HP}, Pick: func() { g.Select(id) }})
	}
	g.Host.Pick("Target", "Name", kit.Matching(options))
}

func anyone(combat.ID) bool { return true }

func other(than combat.ID) func(combat.ID) bool { return func(id combat.ID) bool { return id != than } }
