package forecast

import (
	"context"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/tactics"
)

// noPosition switches off the modifiers of position that hold even without a map.
var noPosition = combat.Sources(0).With(combat.FromProne).With(combat.FromCover)

// mostCommands ends a turn or a rest that would go on for ever, as one can where house rules make a Talent free.
const mostCommands = 1000

// worker plays trials one after another on its own engines. Once warm, it allocates nothing.
type worker struct {
	plan     *Plan
	engines  []*combat.Engine
	choosers []*tactics.Chooser
	tally    tally
	// ctx cuts a trial short, since one on a large map can be long. Its tally is then of no use.
	ctx context.Context
	// recorder is nil but for a trial that is to be watched.
	recorder *recorder

	// The trial in hand.
	seeds    dice.Rand
	progress []progress // by member
	fellOn   []grid.Cell

	// The fight in hand.
	fight   *plannedFight
	e       *combat.Engine
	chooser *tactics.Chooser
	// threat is what the Heroes' new wounds come from.
	threat   int
	activity activity
	command  combat.Command
}

// progress is how one member has fared in a trial.
type progress struct {
	// latest is their state in the last fight that they entered.
	latest *combat.Fighter
	// down is true once they have gone down in any fight.
	down bool
	// enteredHP is what they began this fight with, and at least 0.
	enteredHP int
	// counted is the damage of this fight that has been put down to a threat.
	counted int
	// falls is how many of their falls have been put down to a square.
	falls int
}

func newWorker(plan *Plan) *worker {
	w := &worker{plan: plan, tally: newTally(plan), progress: make([]progress, len(plan.members))}
	w.ctx = context.Background()
	for _, f := range plan.fights {
		e := f.engine.Fork()
		e.Quiet, e.Plain = true, plan.opts.Tactics == tactics.Plain
		w.engines, w.choosers = append(w.engines, e), append(w.choosers, f.appraisal.Chooser(e))
	}
	return w
}

// play plays one trial, through every fight that the party reaches.
func (w *worker) play(trial int) combat.Outcome {
	w.seeds, w.fellOn = dice.NewStream(w.plan.opts.Seed, uint64(trial)), w.fellOn[:0]
	for i := range w.progress {
		w.progress[i] = progress{latest: w.plan.members[i].start}
	}
	total := ending{outcome: combat.Won}
	for i := 0; i < len(w.plan.fights) && total.outcome == combat.Won; i++ {
		if i > 0 && !w.plan.opts.Sleeps.Before(i) {
			w.playOutsideTurns()
		}
		w.open(i)
		end := w.playFight()
		w.countFight(i, end)
		end.rounds += total.rounds
		total = end
	}
	w.countTrial(total)
	return total.outcome
}

// open returns a fight to its start, with new dice and the party as the fights before have left it.
func (w *worker) open(index int) {
	w.fight, w.e, w.chooser = w.plan.fights[index], w.engines[index], w.choosers[index]
	w.e.Load(w.fight.engine.State())
	w.threat = w.fight.firstThreat
	w.e.Reseed(dice.NewRand(w.seeds.Uint64()))
	if w.recorder != nil {
		w.recorder.open(w.e, len(w.plan.fights) > 1)
	}
	for _, m := range w.fight.members {
		p, now := &w.progress[m.member], w.e.Fighter(m.id)
		if p.latest != w.fight.engine.Fighter(m.id) {
			w.carryOver(p.latest, m.id)
		}
		if w.plan.opts.Sleeps.Before(index) && now.Status != combat.Dead {
			w.set(m.id, combat.FieldHP, now.HP, now.MaxHP)
			w.set(m.id, combat.FieldTempHP, now.TempHP, 0)
			w.set(m.id, combat.FieldEnergy, now.Energy, w.e.Block(m.id).MaxEnergy)
		}
		p.latest, p.enteredHP, p.counted = now, max(now.HP, 0), now.Tally.Taken
		p.falls = now.Tally.Downs
	}
	w.countStock(&w.tally.fights[index].start)
	w.chooser.Budget(w.plan.opts.Sleeps.FightsAwake(index, len(w.plan.fights)))
}

// carryOver gives a member the wounds, Energy and gear that an earlier fight left them.
func (w *worker) carryOver(was *combat.Fighter, id combat.ID) {
	now, tempHP := w.e.Fighter(id), was.TempHP
	if was.Using(guild.GrantsTempHP) {
		tempHP = 0 // it lapses with its Talent
	}
	w.set(id, combat.FieldHP, now.HP, max(was.HP, 0))
	w.set(id, combat.FieldTempHP, now.TempHP, tempHP)
	w.set(id, combat.FieldEnergy, now.Energy, was.Energy)
	w.set(id, combat.FieldPatches, now.Patches, was.Patches)
	w.set(id, combat.FieldGrenades, now.Grenades, was.Grenades)
	if was.Status == combat.Dead {
		w.give(combat.Command{Kind: combat.Leave, Target: id, Status: combat.Dead})
	}
}

// playFight plays to the end and has the dying roll it out.
func (w *worker) playFight() (end ending) {
	s := w.e.State()
	first, limit := max(s.Round, 1), w.plan.opts.roundCap()
	if w.plan.running {
		w.takeUp()
	}
	if s.Phase == combat.Preparing {
		w.playOutsideTurns()
		w.give(combat.Command{Kind: combat.Start})
		w.answerAll()
	}
	w.activity = activity{acted: true}
	round, stalled := s.Round, false
	for end.outcome = w.e.Outcome(); end.outcome == combat.Undecided && s.Round-first < limit && !stalled; {
		if end.outcome = w.playTurn(); w.fight.onMap && s.Round != round {
			round, stalled = s.Round, w.activity.stalled(w.e) || w.ctx.Err() != nil
		}
	}
	if end.rounds = min(s.Round-first+1, limit); stalled && end.outcome == combat.Undecided {
		end.rounds = max(w.activity.last-first+1, 1)
	}
	end.wipe = end.outcome == combat.Lost
	for _, h := range w.fight.heroes {
		end.wipe = end.wipe && !w.e.Fighter(h.id).Able()
	}
	if s.Phase != combat.Finished { // an objective finishes it
		w.give(combat.Command{Kind: combat.Finish})
	}
	w.countDamage()
	return end
}

// playTurn plays until the turn or the fight is over.
func (w *worker) playTurn() combat.Outcome {
	for range mostCommands {
		who := w.e.State().Active
		if w.fight.onMap && who != combat.Nobody && w.e.Fighter(who).Hidden {
			w.give(combat.Command{Kind: combat.Reveal, Target: who}) // as the GM would, since it joins the fight
			w.answerAll()
		}
		choice := w.chooser.Guess(who)
		if choice == nil {
			break
		}
		if !w.follow(choice) {
			if choice = w.chooser.Next(who); !w.follow(choice) {
				break
			}
		}
		over := choice.Kind == combat.EndTurn
		w.answerAll()
		if outcome := w.e.Outcome(); over || outcome != combat.Undecided {
			return outcome
		}
	}
	w.give(combat.Command{Kind: combat.EndTurn})
	w.answerAll()
	return w.e.Outcome()
}

// answerAll makes each decision that the engine waits for.
func (w *worker) answerAll() {
	for d := &w.e.State().Pending; d.Question != combat.NoQuestion; {
		choice := w.chooser.Next(d.Who)
		if (choice == nil || !w.follow(choice)) && !w.give(combat.Command{Kind: combat.Decline}) {
			panic("the engine refused to have a question declined")
		}
	}
}

// playOutsideTurns lets everyone prepare for a fight, or recover from one, until nobody has more to do.
func (w *worker) playOutsideTurns() {
	for commands, acted := 0, true; acted && commands < mostCommands; {
		acted = false
		for id := range w.e.IDs {
			if choice := w.chooser.Next(id); choice != nil && w.follow(choice) {
				w.answerAll()
				commands, acted = commands+1, true
			}
		}
	}
}

// takeUp settles what the board left unfinished.
func (w *worker) takeUp() {
	s := w.e.State()
	if s.Active != combat.Nobody {
		w.blameFighter(s.Active)
	}
	w.answerAll()
	if s.Map != nil && !w.fight.onMap {
		w.give(combat.Command{Kind: combat.ReplaceMap})
	}
	for _, h := range w.fight.heroes {
		if f := w.e.Fighter(h.id); f.Holding && !f.Turn.Reaction {
			w.give(combat.Command{Kind: combat.Interrupt, Actor: h.id})
		}
	}
}

// follow carries out what the tactics chose, and notes what it used.
func (w *worker) follow(choice *tactics.Choice) bool {
	if w.e.Fighter(choice.Actor).Side == combat.Foes {
		w.noteThreat(choice)
	} else if w.fight.hazards != 0 && (choice.Kind == combat.Move || choice.Kind == combat.Step) {
		defer w.blame(w.threat)
		w.blame(w.fight.hazards)
	}
	if !w.fight.onMap {
		choice.Off = noPosition
	}
	if !w.apply(&choice.Command) {
		return false
	}
	w.activity.acted = w.activity.acted || choice.Kind != combat.EndTurn
	if choice.Feature != tactics.NoFeature {
		w.tally.used[w.fight.features[choice.Feature]]++
	}
	return true
}

func (w *worker) set(id combat.ID, field combat.Field, from, to int) {
	if from != to {
		w.give(combat.Command{Kind: combat.Set, Target: id, Field: field, Amount: to})
	}
}

// give applies a command of the forecast's own.
func (w *worker) give(c combat.Command) bool {
	w.command = c // which keeps it off the heap
	return w.apply(&w.command)
}

func (w *worker) apply(c *combat.Command) bool {
	var err error
	before := len(w.e.State().Fighters)
	if w.recorder == nil {
		_, err = w.e.ApplyInPlace(c)
	} else {
		err = w.recorder.apply(w.e, *c)
	}
	if len(w.e.State().Fighters) != before { // a summoning may have moved the fighters in memory
		for _, m := range w.fight.members {
			w.progress[m.member].latest = w.e.Fighter(m.id)
		}
	}
	if w.tally.falls != nil {
		w.countFalls()
	}
	if w.tally.commands++; err != nil {
		w.tally.refusals++
	}
	return err == nil
}
