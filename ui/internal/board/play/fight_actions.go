package play

import (
	"fmt"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/grid"
	"guildhall/ui/internal/board/builder"
	"guildhall/ui/internal/kit"
)

// finish ends the fight.
func (b *Board) finish() { b.do(combat.Command{Kind: combat.Finish}) }

func (b *Board) restFlee() { b.do(combat.Command{Kind: combat.Finish, Status: combat.Fled}) }
func (b *Board) restSurrender() {
	b.do(combat.Command{Kind: combat.Finish, Status: combat.Surrendered})
}

func (b *Board) foesCanGiveUp() bool { return b.unfinished() && b.Outcome() == combat.Undecided }

func (b *Board) lookUpRule() { b.host.Do(kit.LookUpRule) }

// showBriefing shows the encounter's tactics and notes.
func (b *Board) showBriefing() {
	text := kit.Column()
	if b.Record.Briefing != "" {
		text.Add(kit.Body(b.Record.Briefing))
	}
	if m := b.State().Map; m != nil {
		for i, note := range m.Notes {
			text.Add(kit.Spaced(0, kit.Label(fmt.Sprintf("Note %d, on %s", i+1, note.At)), kit.Body(note.Text)))
		}
	}
	if len(text.Objects) == 0 {
		text.Add(kit.Caption("The encounter had no tactics or notes when this fight began."))
	}
	b.host.Open(&kit.Dialog{Title: "Tactics and notes", Width: 560, Content: text})
}

// note asks for a line for the log.
func (b *Board) note() {
	b.host.Ask("A note in the log", "For what the dice do not show.", "", "Write", func(text string) error {
		if text == "" {
			return nil
		}
		return b.try(combat.Command{Kind: combat.Note, Text: text})
	})
}

// AddCreatures brings in reinforcements.
func (b *Board) AddCreatures() {
	builder.AskCreatures(b.host, b.deps.Creatures, "Reinforcements", func(groups []encounter.Group) error {
		for i := range groups {
			join, err := b.JoinGroup(&groups[i])
			if err == nil {
				err = b.try(join)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// AddHeroes brings in a Hero who was away when the fight began.
func (b *Board) AddHeroes() {
	heroes, err := b.Latecomers()
	if b.host.Fail(err) {
		return
	}
	if len(heroes) == 0 {
		b.say("Every Hero in the library is already in this fight.")
		return
	}
	var actions []action
	for _, h := range heroes {
		actions = append(actions, action{title: h.Title(), detail: h.Description(), run: func() {
			if join, err := b.JoinHero(&h); !b.host.Fail(err) {
				b.do(join)
			}
		}})
	}
	b.pick("Who arrives?", "Name", actions)
}

// battlefieldActions bring back those who left, clear zones, and change the map.
func (b *Board) battlefieldActions() (actions []action) {
	add := func(title string, c combat.Command) { actions = append(actions, b.commandAction(title, c)) }
	if !b.State().Shown {
		add("Show the players", combat.Command{Kind: combat.Show})
	}
	for id := range b.IDs {
		if s := b.Fighter(id).Status; s == combat.Fled || s == combat.Removed {
			add("Bring back "+b.Name(id), combat.Command{Kind: combat.Leave, Target: id, Status: combat.InPlay})
		}
	}
	actions = append(actions, b.clearActions(func(*combat.Zone) bool { return true })...)
	if b.State().Map != nil {
		add("Go on without the map", combat.Command{Kind: combat.ReplaceMap})
	} else {
		add("Lay out a blank map", combat.Command{Kind: combat.ReplaceMap, Map: grid.Blank()})
	}
	return actions
}

// fightActions are those that are for the whole fight, and for nobody in particular.
func (b *Board) fightActions() []action {
	export := newAction("Export the log…", "As a text file.", b.exportLog)
	if b.Record.Settled() {
		next := newAction("Straight on to another fight…", "With Talents still at work.", b.continueFight)
		return []action{next, export}
	}
	actions := append([]action{
		newAction("Tactics and notes", "As you prepared them.", b.showBriefing),
		newAction("Look up a rule…", "Without leaving the board.", b.lookUpRule),
		newAction("Add creatures…", "Reinforcements.", b.AddCreatures).apart(),
		newAction("Add Heroes…", "Someone who arrives late.", b.AddHeroes),
	}, append(b.waitingActions(), b.battlefieldActions()...)...)
	note := newAction("Write a note in the log…", "For what the dice do not show.", b.note)
	if actions = append(actions, note.apart(), export); b.canForecast() {
		actions = append(actions, newAction("Forecast from here", "How it is likely to end.", b.forecast))
	}
	if b.unfinished() {
		actions = append(actions,
			newAction("Finish the fight", "Shows the summary. It can be undone.", b.finish).apart())
	}
	if b.foesCanGiveUp() {
		const detail = "The fight ends, and the party has won."
		actions = append(actions, newAction("The rest flee", detail, b.restFlee),
			newAction("The rest surrender", detail, b.restSurrender))
	}
	return actions
}

func (b *Board) unfinished() bool { return b.State().Phase != combat.Finished }

func (b *Board) canForecast() bool { return b.deps.Forecast != nil && b.unfinished() }

// continueFight starts the next encounter, with the Talents that are still at work.
func (b *Board) continueFight() { b.deps.Continue(b.Summary().Results) }

func (b *Board) forecast() { b.deps.Forecast(b.Fork()) }

func (b *Board) exportLog() { b.deps.Export(b.Record.Title(), b.Transcript()) }
