package multi

import (
	"math"
	"slices"

	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
	"guildhall/core/record"
)

// ForPlayers is a scenario on the players' screen, given the events of each step so far. It leaves out the Creator's
// notes and ratings, and gives an antagonist's pools only to the quarter, with no figures.
func (s *State) ForPlayers(id record.ID, log [][]Event) players.Play {
	play := players.Play{ID: id, Kind: "A " + s.Domain.String() + " scenario", Round: s.Round}
	if s.Ended {
		play.Ending = "The scenario is over"
	}
	up, _ := s.Up()
	for _, who := range s.Order {
		c := &s.Cast[who]
		f := players.Figure{Name: c.Name, Foe: c.Antagonist, Active: who == up && !s.Ended, State: c.Status(),
			Down: !c.CanAct(), Out: !c.CanAct() || c.Forfeits}
		if c.Forfeits && c.CanAct() && !s.Ended {
			f.State = "Loses a turn"
		}
		for _, stat := range Stats() {
			pool := players.Exact(players.Measure(stat.String()), c.Pool[stat], c.Max[stat])
			if c.Antagonist {
				if pool.Text = stat.String(); pool.Share < 1 {
					pool.Share = min(float32(math.Ceil(float64(pool.Share)*4)), 3) / 4
				}
			}
			f.Pools = append(f.Pools, pool)
		}
		play.Figures = append(play.Figures, f)
	}
	for _, events := range slices.Backward(log) {
		if play.Rolls = s.rollsForPlayers(events); play.Rolls != nil {
			break
		}
	}
	return play
}

func (s *State) rollsForPlayers(events []Event) (rolls []players.Roll) {
	for _, e := range events {
		roll := players.Roll{Result: tabledice.Result{Title: s.NameOf(e.Who)}}
		switch {
		case e.What == rolled && e.Roll != nil:
			faces := e.Roll.Faces
			for _, stat := range Stats() {
				if e.Dice.Has(stat) && len(faces) > 0 {
					roll.Dice = append(roll.Dice, players.Die{Of: players.Measure(stat.String()), Face: faces[0]})
					faces = faces[1:]
				}
			}
			if roll.Verdict, roll.Total = "Score", e.Roll.Score; e.Roll.Triple().Fantastic() {
				roll.Verdict, roll.Grade = "Fantastic!", tabledice.Critical
			}
		case e.What == judged && e.Success:
			roll.Verdict, roll.Grade = "Success", tabledice.Success
		case e.What == judged:
			roll.Verdict, roll.Grade = "Failure", tabledice.Failure
		case e.What == harmed:
			roll.Verdict, roll.Total, roll.Grade = e.Stat.String()+" damage", e.N, tabledice.Harm
		case e.What == finished:
			roll.Verdict, roll.Grade = "Finished", tabledice.Fall
		default:
			continue
		}
		rolls = append(rolls, roll)
	}
	return rolls
}
