package multi

import "fmt"

// Section is one heading of the rules summary.
type Section struct {
	Title   string
	Clauses []Clause
}

// Clause is one rule in a sentence or two.
type Clause struct {
	Text string
	// Ruling is "M1" to "M7" where the book is silent or contradicts itself, and otherwise empty.
	Ruling string
	// House is set when a house rule makes the text differ from the book's.
	House bool
}

// Summary is the whole game in brief, with these rules' figures.
func (r Rules) Summary() []Section {
	sections, book := r.sections(), BookRules().sections()
	for i, s := range sections {
		for j := range s.Clauses {
			s.Clauses[j].House = s.Clauses[j].Text != book[i].Clauses[j].Text
		}
	}
	return sections
}

func (r Rules) sections() []Section {
	ruling := func(number, format string, args ...any) Clause {
		return Clause{Text: fmt.Sprintf(format, args...), Ruling: number}
	}
	rule := func(format string, args ...any) Clause { return ruling("", format, args...) }
	return []Section{
		{"Characters", []Clause{
			rule("Body, Brains and Spirit are pools, each with a maximum. They pay for actions and take all damage."),
			rule("Pick a species and roll 3d6. Count 1 as 6, 2 as 5 and 3 as 4, and multiply: %d to %d points.",
				FewestPoints, MostPoints),
			ruling("M1", "Share out every point: 1 to %d in each stat, within the species' limits.", r.Cap),
			ruling("M2", "Gear and Groups may add a bonus to the score of any roll that uses a given stat."),
			rule("One empty pool stops a character acting. Three finish it, and its sheet may be burned."),
		}},
		{"Actions", []Clause{
			rule("An action with Body, Brains or both opens a scenario. " +
				"Spirit cannot open one; once inside, it is added to either side's Body or Brains."),
			rule("Each stat used costs 1 point and brings a d6. Every further point of those stats is a boost of +1. " +
				"Nobody spends more than a pool holds."),
			ruling("M3", "Score: %s.", r.Scoring.Formula()),
			ruling("M4", "The score succeeds if it meets a rating, an opponent's stat or an opponent's roll."),
		}},
		{"Resisting and damage", []Clause{
			rule("Body and Brains dice are free to one who resists; boosts and the Spirit die are not. " +
				"Resisting forfeits the next turn."),
			ruling("M7", "Paying 1 for every die beforehand buys a counteraction with those dice, "+
				"if the resistance holds. The turn is forfeit all the same."),
			rule("Damage comes off one stat. With no resistance it is the score."),
			ruling("M5", "After a failed resistance, damage is %s.", r.Damage.Formula()),
		}},
		{"Triples", []Clause{
			rule("1-1-1 scores as three sixes, safely, and restores 1 point of each stat."),
			rule("3-3-3 gives the same character another action at once."),
			rule("6-6-6 fails whatever its score, and takes 1 more point of each stat."),
			ruling("M6", "1-1-1 and 3-3-3 are the Fantastic Actions. They take three dice, and so the Spirit die."),
		}},
		{"Brains and Spirit scenarios", []Clause{
			rule("Winning a Brains scenario restores %d Spirit. "+
				"Losing one takes the shortfall from both Brains and Spirit.", r.BrainsWin),
			rule("Only the Creator sets a Spirit scenario. In one, Spirit may be rolled alone."),
		}},
		{"Rest and experience", []Clause{
			rule("A night's sleep restores %v. No pool passes its maximum.", r.Sleep),
			rule("A spirit journey, once a day, restores %d Spirit.", r.Journey),
			rule("Add up the fractions that an action's rolls lost in rounding, and round up: " +
				"everyone who rolled earns that much experience, at least 1."),
			rule("%d experience raises one maximum by 1, up to %d.", r.Price, r.Cap),
		}},
	}
}
