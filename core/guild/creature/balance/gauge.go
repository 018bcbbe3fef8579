// Package balance measures a creature against the benchmarks and the party, scales it, and generates new ones.
package balance

import (
	"fmt"
	"strconv"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// Gauge places one of a creature's numbers against the three tiers.
type Gauge struct {
	Label string
	Value int
	Text  string // the value as the book writes it
	None  bool   // it has no Force or slots at all, so there is nothing to place
	Bands [3]guild.Band
	Spans [3]string // the bands in words
	// Remark says how the value is out of line with the creature's tier. It is empty when it is in line.
	Remark string
}

// column is one column of the benchmark table.
type column struct {
	label     string
	band      func(guild.Tier) guild.Band
	write     func(int) string
	unbounded bool // the last tier has no top
	optional  bool // having less than the tier is no fault
}

var (
	attackColumn = column{label: "Attack", band: func(t guild.Tier) guild.Band { return t.Attack },
		write: guild.Signed, unbounded: true}
	defenseColumn = column{label: "Defense", band: func(t guild.Tier) guild.Band { return t.Defense },
		write: strconv.Itoa}
	hpColumn = column{label: "HP", band: func(t guild.Tier) guild.Band { return t.HP },
		write: strconv.Itoa, unbounded: true}
	forceColumn = column{label: "Force", band: func(t guild.Tier) guild.Band { return t.Force },
		write: writeForce, optional: true}
	slotsColumn = column{label: "Slots", band: slotsBand, write: strconv.Itoa, optional: true}
)

func slotsBand(t guild.Tier) guild.Band { return guild.Band{Low: t.Slots, High: t.Slots} }

func writeForce(force int) string {
	if force == 0 {
		return "none"
	}
	return fmt.Sprintf("F%d", force)
}

// Gauges measures attack, Defense, HP, Force and slots, in that order.
func Gauges(r *guild.Ruleset, c *creature.Creature) []Gauge {
	n, b := c.Numbers(r), c.StatBlock(r)
	hp := hpColumn.gauge(r, n.Tier, n.HP)
	if b.Mind.Role == guild.Boss && n.HP > hp.Bands[n.Tier-1].High {
		hp.Remark = "" // a boss has the HP of a whole encounter
	}
	return []Gauge{
		attackColumn.gauge(r, n.Tier, n.Attack), defenseColumn.gauge(r, n.Tier, n.Defense),
		hp, forceColumn.gauge(r, n.Tier, b.MaxForce), slotsColumn.gauge(r, n.Tier, b.Slots),
	}
}

func (col column) gauge(r *guild.Ruleset, tier, value int) Gauge {
	g := Gauge{Label: col.label, Value: value, Text: col.write(value), None: col.optional && value == 0}
	for i, t := range r.Tiers {
		band := col.band(t)
		g.Bands[i], g.Spans[i] = band, col.write(band.Low)
		if band.High != band.Low {
			g.Spans[i] += " to " + col.write(band.High)
		}
		if col.unbounded && i == len(r.Tiers)-1 {
			g.Spans[i] += "+"
		}
	}
	var verdict string
	switch band := g.Bands[tier-1]; {
	case value < band.Low && !col.optional:
		verdict = "low"
	case value > band.High && (!col.unbounded || tier < len(r.Tiers)):
		verdict = "high"
	default:
		return g
	}
	g.Remark = fmt.Sprintf("%s %s is %s for tier %s (%s).",
		col.label, g.Text, verdict, guild.Numeral(tier), g.Spans[tier-1])
	return g
}
