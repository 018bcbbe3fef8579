package tune

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
)

const figure = `(every \d+ turns|every turn|[^\s,]+)`

var (
	arrow    = regexp.MustCompile(`[:,] ([^:,→()]+?) ` + figure + ` → ` + figure)
	newPhase = regexp.MustCompile(`at half HP (enters its .*\))`)
	number   = regexp.MustCompile(`[−-]?\d+`)
)

func numberIn(text string) int {
	n, _ := strconv.Atoi(strings.Replace(number.FindString(text), "−", "-", 1))
	return n
}

// asTold does to a stat block what a line says, as a GM would with a pencil. Only the order of a routine and the name
// of a phase's ability come from the block that is to be checked.
func asTold(t *testing.T, b guild.StatBlock, line string, after *guild.StatBlock) guild.StatBlock {
	b.Abilities = slices.DeleteFunc(b.Abilities, func(a guild.Ability) bool {
		return strings.Contains(line, "loses "+a.Name)
	})
	// One ability has a comma in its name.
	for _, m := range arrow.FindAllStringSubmatch(strings.ReplaceAll(line, "Hold, ", "Hold; "), -1) {
		what, from, to := strings.ReplaceAll(m[1], ";", ","), m[2], m[3]
		attack := slices.IndexFunc(b.Attacks, func(a guild.Attack) bool { return a.Name == what || what == "damage" })
		ability := slices.IndexFunc(b.Abilities, func(a guild.Ability) bool {
			return a.Name == strings.TrimSuffix(what, " ongoing")
		})
		change := func(e *dice.Expr) {
			if e.String() != from {
				t.Errorf("%q: %s was %v", line, what, e)
			}
			*e = must(dice.Parse(to))
		}
		switch by := numberIn(to) - numberIn(from); {
		case what == "HP":
			b.MaxHP += by
		case what == "Defense":
			b.Defense += by
		case what == "to hit":
			for i := range b.Attacks {
				b.Attacks[i].ToHit += by
			}
			if slices.ContainsFunc(b.Attacks, guild.Attack.IsRanged) {
				b.Ranged += by
			}
			if slices.ContainsFunc(b.Attacks, func(a guild.Attack) bool { return !a.IsRanged() }) {
				b.Melee += by
			}
			b.Skills[guild.AttackSkill] = max(b.Melee, b.Ranged)
		case what == "attacks each turn" && max(len(after.Routine), 1) == numberIn(to):
			b.Routine = after.Routine
		case ability >= 0 && strings.HasPrefix(to, "every"):
			b.Abilities[ability].Every = max(numberIn(to), 1)
		case ability >= 0 && strings.HasSuffix(what, " ongoing"):
			change(&b.Abilities[ability].Ongoing)
		case attack >= 0 && b.Attacks[attack].Damage.String() == from:
			change(&b.Attacks[attack].Damage)
		case ability >= 0:
			change(&b.Abilities[ability].Damage)
		default:
			t.Errorf("%q: what is %q?", line, what)
		}
	}
	if m := newPhase.FindStringSubmatch(line); m != nil {
		last := after.Abilities[len(after.Abilities)-1]
		if last.Summary() == "At half HP: "+m[1]+"." {
			b.Abilities = append(b.Abilities, last)
		}
	}
	return b
}

func TestAChangeDoesExactlyWhatItSays(t *testing.T) {
	creatures := bestiary.All()
	for _, text := range []string{giant, goblin, "Imp -1/9/3", "Titan +12/19/150", "Sage +4/12/14"} {
		c := must(creature.Parse(book, text))
		simple := c.Clone()
		simple.Detail, simple.Mental = creature.Simple, new(7)
		armed := c.Clone()
		armed.Attacks = []creature.Attack{{Name: "Bow", Weapon: new(guild.HeavyMelee), Range: 60}, {Name: "Fist"}}
		armed.Talents = []creature.Talent{{ID: "teleport"}}
		creatures = append(creatures, c, simple, armed)
	}
	party, random, checked := generated(4, 3), rand.New(rand.NewPCG(1, 2)), 0
	for _, c := range creatures {
		for _, d := range []direction{easier, harder} {
			e := against(party, encounter.NewGroup(book, &c, 1))
			s := newSearch(t.Context(), Request{Party: party, Encounter: e})
			start := s.original()
			for _, w := range s.ways(start, &look{needs: d, odds: forecast.Odds{Rounds: 1 + 5*random.Float64()}}) {
				v := start.clone()
				pull := func(l lever) {
					if most := byDirection(d, l.mostHarder, l.mostEasier); most > 0 {
						l.pull(v, int(d)*(1+random.IntN(most)))
					}
				}
				for _, l := range w.levers {
					pull(l)
				}
				for _, l := range s.finishingLevers(v, w.subjects) {
					if random.IntN(2) == 0 {
						pull(l)
					}
				}
				lines, _ := v.changes(book)
				line := ""
				if n := len(lines) - 1; n >= 0 && strings.HasPrefix(lines[n], e.Groups[0].Title()+": ") {
					line = lines[n]
				}
				after := v.Groups[0].Creature.StatBlock(book)
				told := asTold(t, c.StatBlock(book), line, &after)
				if checked++; len(told.Abilities)+len(after.Abilities) == 0 {
					told.Abilities = after.Abilities
				}
				if v.Groups[0].Count > 0 && !reflect.DeepEqual(told, after) {
					t.Fatalf("%s: %q says\n%+v\nbut gives\n%+v", w.title, lines, told, after)
				}
				if err := v.Groups[0].Creature.Check(); err != nil {
					t.Errorf("%q: %v", lines, err)
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d changes were checked", checked)
	}
}

func TestDamageIsScaledToDiceThatAGMWouldWrite(t *testing.T) {
	for _, c := range []struct {
		from  string
		times float64
		want  string
	}{
		{"d6", 1.1, "d6"}, {"d6", 1.3, "d6+1"}, {"d6+3", 2, "2d6+6"}, {"d12", 0.5, "d6"}, {"4d6", 0.05, "d4"},
		{"d4", 0.3, "d4"}, {"3", 2, "6"}, {"d4", 8, "4d8+2"},
	} {
		if got := scaled(must(dice.Parse(c.from)), c.times).String(); got != c.want {
			t.Errorf("%s × %v is %s, not %s", c.from, c.times, got, c.want)
		}
	}
}
