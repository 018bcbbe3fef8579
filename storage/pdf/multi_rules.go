package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"guildhall/core/multi"
	"guildhall/storage/pdf/layout"
)

// MultiRules is The Multi on one page, with its odds.
func MultiRules(r multi.Rules) Document {
	about := "M1 to M7 are rulings, where the text is silent or in two minds."
	if r != multi.BookRules() {
		about += " House rules are marked."
	}
	var summary layout.Stack
	for _, s := range r.Summary() {
		clauses := make([]layout.Block, len(s.Clauses))
		for i, c := range s.Clauses {
			text := layout.Text{layout.Body.Of(c.Text)}
			if c.Ruling != "" {
				text = append(text, layout.Label.In(layout.Brass).Of(" "+c.Ruling))
			}
			if c.House {
				text = append(text, layout.Label.Of(" (house rule)"))
			}
			clauses[i] = text
		}
		summary = append(summary, layout.Gap(8), layout.Keep(layout.Heading(s.Title), layout.Bullets(clauses...)))
	}
	body := layout.Stack{
		multiBanner("Rules summary", "The Multi", about),
		layout.Flow{MinWidth: 200, Body: summary},
		layout.Gap(8),
		layout.Keep(layout.Row{Gap: layout.Gutter, StackBelow: 460,
			Blocks: []layout.Block{multiOdds(r), multiPrices(r)}}),
	}
	return Document{title: "The Multi rules summary",
		chapters: []chapter{sheet("Rules summary", "The Multi · rules summary", body)}}
}

func diceColumns(first string) []layout.Column {
	columns := []layout.Column{{Head: first}}
	for _, head := range []string{"1 die", "2 dice", "3 dice"} {
		columns = append(columns, layout.Column{Head: head, Align: layout.Centre})
	}
	return columns
}

func multiOdds(r multi.Rules) layout.Block {
	table := layout.Table{Columns: diceColumns("Dice must score")}
	for need := 1; need <= 7; need++ {
		row := []string{strconv.Itoa(need)}
		for dice := 1; dice <= 3; dice++ {
			row = append(row, r.OddsAgainst(multi.Throw{Dice: dice}, need).String())
		}
		table.Rows = append(table.Rows, layout.Cells(row...))
	}
	how := "Take boosts and bonuses off the rating first."
	if r.Scoring == multi.BoostsBefore {
		how = "First take off the rating any bonus, and 1 for every boost with one die, 2 " +
			"boosts with two, or 3 with three."
	}
	return layout.Stack{layout.Heading("Chance of success"), table, layout.Gap(3),
		layout.Small.Of(how + " Triples are counted in.")}
}

func multiPrices(r multi.Rules) layout.Block {
	table := layout.Table{Columns: diceColumns("Rating")}
	for _, rating := range []int{5, 8, 10, 15, 20, 25, 30} {
		row := []string{strconv.Itoa(rating)}
		for dice := 1; dice <= 3; dice++ {
			var prices []string
			for _, goal := range multi.Goals() {
				price := "none"
				if points, ok := r.PointsFor(dice, rating, goal); ok {
					price = strconv.Itoa(points)
				}
				prices = append(prices, price)
			}
			row = append(row, strings.Join(prices, " / "))
		}
		table.Rows = append(table.Rows, layout.Cells(row...))
	}
	goals := multi.Goals()
	return layout.Stack{layout.Heading("What a point is worth"), table, layout.Gap(3),
		layout.Small.Of(fmt.Sprintf("The fewest points, dice included, for a chance of %d / %d / %d%%.",
			goals[0], goals[1], goals[2]))}
}
