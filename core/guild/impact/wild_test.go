package impact

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/hero"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference"
)

// extremes are the far ends of what a setting might take. It refuses many of them.
func extremes(s *houserule.Setting) []string {
	if s.Input == houserule.NumberInput {
		return []string{strconv.Itoa(s.Low), strconv.Itoa(s.High)}
	}
	if len(s.Choices) > 0 {
		return s.Choices
	}
	var values []string
	for _, one := range []string{"-4", "0", "1", "4", "5", "6", "10", "12", "30", "50", "99",
		"999", "5000", "d2-1", "20d100+100", "none", "sight", "never"} {
		values = append(values, one, one+" to "+one)
		if n := strings.Count(s.Book, ","); n > 0 {
			values = append(values, one+strings.Repeat(","+one, n), one+strings.Repeat(","+one, 9))
		}
	}
	return values
}

// wild gives a share of the settings extreme values. Refused ones leave the book's.
func wild(random *rand.Rand, share float64) *guild.Ruleset {
	h := houserule.Set{Preset: guild.Preset(random.IntN(2)), Changes: map[houserule.ID]string{}}
	var open []*houserule.Setting
	for _, table := range houserule.Tables(h.Preset) {
		for _, row := range table.Rows {
			for _, s := range row.Settings {
				if s != nil && random.Float64() < share {
					open = append(open, s)
				}
			}
		}
	}
	r := guild.Rules(h.Preset)
	for range 6 {
		now := houserule.Values(r)
		for _, s := range open {
			if values := extremes(s); now[s.ID] == s.Book {
				h.Changes[s.ID] = values[random.IntN(len(values))]
			}
		}
		r = h.Ruleset()
	}
	return r
}

func TestNoHouseRuleBreaksTheGame(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 7))
			r := wild(random, []float64{0.1, 0.4, 1}[seed%3])
			if len(houserule.Differences(r)) == 0 || len(reference.Pages(r)) < len(r.Talents.Catalogue) {
				t.Fatal("the rules are not wild, or pages are missing")
			}
			// Some Heroes are made under these rules, and some before they came in.
			heroes := party(book, 4, random.IntN(11), seed)
			copy(heroes, party(r, 2, random.IntN(r.Heroes.MaxLevel+1), seed))
			for i := range heroes {
				Change{book, r}.Hero(&heroes[i])
			}
			fightUnder(t, r, heroes, random)
			chaseUnder(t, r, heroes, random)
		})
	}
}

func fightUnder(t *testing.T, r *guild.Ruleset, heroes []hero.Hero, random *rand.Rand) {
	var e encounter.Encounter
	var blocks []guild.StatBlock
	for i := range heroes {
		blocks = append(blocks, heroes[i].StatBlock(r))
	}
	e.AddHeroes(heroes...)
	for _, role := range guild.AllRoles() {
		c := balance.Generate(r, 1+random.IntN(3), role, random.Uint64())
		balance.Rescale(r, &c, 1+random.IntN(3))
		balance.Gauges(r, &c)
		balance.Matchups(r, c.StatBlock(r), blocks)
		e.Add(r, &c, 1)
	}
	e.Join(encounter.Group{Creature: must(creature.Parse(r, "Rat +2")), Count: 2, Minions: 5})
	if _, err := (forecast.Party{Rules: r, Heroes: heroes}).Forecast(t.Context(),
		forecast.Options{Runs: 3, Workers: 1}, &e); err != nil {
		t.Error(err)
	}
}

func chaseUnder(t *testing.T, r *guild.Ruleset, heroes []hero.Hero, random *rand.Rand) {
	var c campaign.Campaign
	ours := campaign.Vehicle{}.Crewed(r, c.Ride(r, &heroes[0]), c.Ride(r, &heroes[3]))
	ch, err := campaign.ChasePlan{Rivals: []campaign.Rival{{Gunners: 1}}}.Stage(r, []chase.Vehicle{ours},
		func(string) (guild.StatBlock, error) {
			thug, err := creature.Parse(r, "Thug +3/12/10")
			return thug.StatBlock(r), err
		})
	s, openErr := ch.Open(1, random.Uint64())
	if err := errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	for range 10 {
		for _, verb := range []chase.Verb{chase.Begin, chase.Steer, chase.Spend, chase.Fire, chase.Next} {
			cmd := chase.Command{Verb: verb, Maneuver: chase.Maneuvers()[random.IntN(4)],
				Shot: chase.Shot{Seat: 1, Target: random.IntN(2), At: chase.Hull}}
			if next, _, err := ch.Apply(s, cmd); err == nil {
				s = next
			}
		}
	}
	if s.Round == 0 {
		t.Error("the chase never began")
	}
}

func TestAStoredFightKeepsTheRulesThatItBeganWith(t *testing.T) {
	r := changing("combat.cover", "7").To
	heroes := party(r, 1, 1, 1)
	var e encounter.Encounter
	e.AddHeroes(heroes...)
	e.Join(encounter.Group{Creature: must(creature.Parse(r, "Giant +6/12/12")), Count: 1})
	begun, opening, err := fight.Begin(r, &e, heroes, &campaign.Campaign{}, 1)
	var stored fight.Record
	if err := errors.Join(err, json.Unmarshal(must(json.Marshal(begun)), &stored)); err != nil {
		t.Fatal(err)
	}
	if _, err := combat.Resume(&stored.Fight, &opening.State); err != nil ||
		!reflect.DeepEqual(stored.Rules.Combat, r.Combat) || stored.Rules.Combat.Cover != 7 {
		t.Errorf("it came back with %+v, %v", stored.Rules.Combat, err)
	}
}
