package narrate

import (
	"slices"
	"strings"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/tabledice"
	"guildhall/core/players"
	"guildhall/core/wording"
)

// ForPlayers is a fight on the players' screen, given the events of each step so far. Like the engine's PlayersView,
// it is the same as if those out of sight did not exist.
func ForPlayers(e *combat.Engine, log [][]combat.Event) players.Play {
	v := e.PlayersView()
	if v.Map == nil && len(v.Figures) == 0 {
		return players.Play{ID: e.Fight().ID}
	}
	play := players.Play{ID: e.Fight().ID, Kind: "The fight", Round: v.Round, Map: v.Map, Dim: v.Dim, Zones: v.Zones}
	if e.State().Phase == combat.Finished {
		play.Ending = "The fight is over"
	}
	for _, f := range v.Figures {
		play.Figures = append(play.Figures, figureForPlayers(f))
	}
	eyes := Onlookers{Name: e.PlayersNames(),
		Own: func(id combat.ID) bool { return e.Fighter(id).Side == combat.Party }}
	play.Rolls = eyes.latestRolls(log, e.State().Round, v.Round-1)
	return play
}

// latestRolls are those of the party's last step, or of all the foes' since, back to an earliest round. They go by
// rounds because counting steps would tell of the unseen ones.
func (o Onlookers) latestRolls(log [][]combat.Event, round, earliest int) (rolls []players.Roll) {
	for _, events := range slices.Backward(log) {
		var step []players.Roll
		own := false
		for _, ev := range slices.Backward(events) {
			if ev.Kind == combat.RoundBegan {
				round = ev.Amount - 1
			} else if roll, seen := o.Roll(ev); seen && round >= earliest {
				step, own = slices.Insert(step, 0, roll), own || o.Name(ev.Who) != "" && o.Own(ev.Who)
			}
		}
		if !own || rolls == nil {
			rolls = append(step, rolls...)
		}
		if own || round < earliest {
			break
		}
	}
	return rolls
}

// Looks is all that the players learn of a foe's HP: a word such as Hurt, and a bar of a length for each word.
func Looks(h combat.Health) players.Pool {
	shares := [...]float32{
		combat.Unhurt: 1, combat.Hurt: 0.75, combat.Bloodied: 0.5, combat.Failing: 0.25, combat.Down: 0}
	return players.Pool{Of: players.HP, Share: shares[h], Text: h.String()}
}

func figureForPlayers(f combat.Figure) players.Figure {
	figure := players.Figure{Name: f.Name, Mark: f.Mark, Picture: f.Picture, Face: f.Face,
		Foe: f.Side == combat.Foes, Neutral: f.Side == combat.Bystanders, Active: f.Active,
		Down: f.Status != combat.InPlay, Out: f.Status > combat.Dying,
		Dead:   f.Status == combat.Dead || f.Status == combat.Out,
		Stands: f.Footprint, Minions: f.Heads, Unaware: f.Unaware, Conditions: f.Conditions}
	pool := Looks(f.Health)
	if f.MaxHP > 0 {
		pool = players.Exact(players.HP, f.HP, f.MaxHP)
	} else if f.Heads > 0 {
		pool.Text = wording.Count(f.Heads, "minion", "minions")
	}
	var states []string
	if f.Status != combat.InPlay {
		states = append(states, wording.Capital(f.Status.String()))
	}
	if f.Unaware {
		states = append(states, "Unaware")
	}
	for _, c := range f.Conditions {
		states = append(states, c.Label())
	}
	figure.Pools, figure.State = []players.Pool{pool}, strings.Join(states, ", ")
	return figure
}

// Onlookers is how the players see the combatants. Name is empty for one out of sight, and Own is true of their side.
type Onlookers struct {
	Name Names
	Own  func(combat.ID) bool
}

// Roll is Result for the players. It leaves out what a roll had to beat, a foe's total, HP and Talents, and all that
// is done out of sight. A wound shows whoever gave it.
func (o Onlookers) Roll(ev combat.Event) (players.Roll, bool) {
	r, shown := Result(ev, o.Name)
	if !shown {
		return players.Roll{}, false
	}
	seen := func(id combat.ID) bool { return id == combat.Nobody || o.Name(id) != "" }
	own := func(id combat.ID) bool { return id != combat.Nobody && o.Own(id) }
	r.Against, shown = "", seen(ev.Who) && seen(ev.Whom)
	switch ev.Kind {
	case combat.Attacked, combat.Contested, combat.Tested:
		if !own(ev.Who) {
			// A foe's roll that nothing called for, as to sneak, is the GM's affair.
			r.Total, shown = 0, shown && (ev.Kind != combat.Tested || ev.Name != "")
		}
	case combat.DyingRolled:
		shown = shown && own(ev.Whom)
	case combat.Damaged, combat.MinionsKilled:
		r.Title, shown = o.Name(ev.Whom), seen(ev.Whom)
	case combat.Healed:
		if r.Title, shown = o.Name(ev.Whom), seen(ev.Whom); !own(ev.Whom) {
			r.Total = 0
		}
	case combat.MadeCritical, combat.Evaded:
		r.Title = o.Name(ev.Who)
	case combat.TNChanged:
		r = tabledice.Result{Title: o.Name(ev.Whom), Verdict: "Fails after all", Grade: tabledice.Failure}
		if shown = seen(ev.Whom); ev.Result.Passed() {
			r.Verdict, r.Grade = "Succeeds", tabledice.Success
		}
	default:
		shown = r.Grade == tabledice.Fall && seen(ev.Whom)
	}
	return players.Roll{Result: r}, shown
}
