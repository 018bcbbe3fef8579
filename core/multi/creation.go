package multi

import (
	"errors"
	"fmt"

	"guildhall/core/dice"
	"guildhall/core/wording"
)

// The points that the worst and the best Origin give.
const (
	FewestPoints = 4 * 4 * 4
	MostPoints   = 6 * 6 * 6
)

// Origin is the 3d6 that a character is made from. A die not yet rolled is 0.
type Origin [3]int

// RollOrigin rolls the three dice.
func RollOrigin(r dice.Roller) Origin { return Origin{r.Roll(6), r.Roll(6), r.Roll(6)} }

// Counted returns the dice with 1 counted as 6, 2 as 5 and 3 as 4.
func (o Origin) Counted() Origin {
	for i, face := range o {
		if o[i] = max(face, 7-face); face < 1 || face > 6 {
			o[i] = 0
		}
	}
	return o
}

// Points is the product of the counted dice, or 0 until all three are rolled.
func (o Origin) Points() int {
	c := o.Counted()
	return c[0] * c[1] * c[2]
}

// String shows the sum: "1, 3, 5 count as 6 × 4 × 5 = 120".
func (o Origin) String() string {
	c := o.Counted()
	return fmt.Sprintf("%d, %d, %d count as %d × %d × %d = %d", o[0], o[1], o[2], c[0], c[1], c[2], o.Points())
}

// Budget is the number of points to share out: all of the Origin's, or as many as the limits have room for.
func (o Origin) Budget(r Rules, s Species) int {
	_, most := s.Limits(r)
	return min(o.Points(), most.Total())
}

// Spread is a ready way to share out points.
type Spread struct {
	Name    string
	weights Points
}

// Spreads returns the ready ways to share out points, the even one first.
func Spreads() []Spread {
	return []Spread{
		{"Even", Points{1, 1, 1}},
		{"Bruiser", Points{4, 2, 1}},
		{"Thinker", Points{2, 4, 1}},
		{"Mystic", Points{2, 2, 3}},
	}
}

// Share divides points as near to the spread as the limits allow.
func (s Spread) Share(r Rules, species Species, points int) Points {
	share, most := species.Limits(r)
	for share.Total() < points {
		next := -1
		for i := range share {
			if share[i] < most[i] && (next < 0 || share[i]*s.weights[next] < share[next]*s.weights[i]) {
				next = i
			}
		}
		if next < 0 {
			break
		}
		share[next]++
	}
	return share
}

// CheckShare says why a draft's maximums are not a legal sharing of its Origin.
func (c *Character) CheckShare(r Rules, s Species) error {
	if c.Origin.Points() == 0 {
		return errors.New("roll the three dice first")
	}
	if err := s.Check(r); err != nil {
		return fmt.Errorf("nobody can be a %s: %w", s.Title(), err)
	}
	least, most := s.Limits(r)
	budget := c.Origin.Budget(r, s)
	if budget < least.Total() {
		return fmt.Errorf("a %s needs at least %d points and the roll gave %d; roll again or pick another species",
			s.Title(), least.Total(), budget)
	}
	for _, stat := range Stats() {
		switch n := c.Max[stat]; {
		case n < least[stat]:
			return fmt.Errorf("%v needs at least %d", stat, least[stat])
		case n > r.Cap:
			return fmt.Errorf("%v cannot go above the cap of %d", stat, r.Cap)
		case n > most[stat]:
			return fmt.Errorf("a %s has at most %d %v", s.Title(), most[stat], stat)
		}
	}
	switch left := budget - c.Max.Total(); {
	case left > 0:
		return fmt.Errorf("%s left to share out", wording.Count(left, "point", "points"))
	case left < 0:
		return fmt.Errorf("%s too many", wording.Count(-left, "point", "points"))
	}
	return nil
}

// Complete turns a draft into a rested character.
func (c *Character) Complete(r Rules, s Species) error {
	if err := c.CheckShare(r, s); err != nil {
		return err
	}
	c.Draft, c.Pool = false, c.Max
	return nil
}

// ShareAs sets a draft's maximums from its Origin.
func (c *Character) ShareAs(spread Spread, r Rules, all []Species) {
	c.Max = spread.Share(r, c.SpeciesAmong(all), c.Origin.Points())
}

// ChangeDraft changes the species or the Origin, and shares the points evenly again unless the player has shared them.
func (c *Character) ChangeDraft(r Rules, all []Species, change func(*Character)) {
	even := Spreads()[0]
	untouched := c.Max == Points{} || c.Max == even.Share(r, c.SpeciesAmong(all), c.Origin.Points())
	if change(c); untouched && c.Origin.Points() > 0 {
		c.ShareAs(even, r, all)
	}
}
