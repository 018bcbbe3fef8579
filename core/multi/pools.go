package multi

import (
	"fmt"
	"slices"
	"strings"
)

// Pools is what a character has and can hold. There are no hit points.
type Pools struct {
	Pool Points `json:"pool"`
	Max  Points `json:"max"`
}

// Finished reports whether all three pools are empty.
func (p Pools) Finished() bool { return p.Pool == Points{} }

// CanAct reports whether every pool holds something.
func (p Pools) CanAct() bool { return !slices.Contains(p.Pool[:], 0) }

// Status says what is wrong, if anything: "Finished", or "Cannot act: no Body".
func (p Pools) Status() string {
	switch {
	case p.Finished():
		return "Finished"
	case !p.CanAct():
		return "Cannot act: no " + p.empty()
	}
	return ""
}

func (p Pools) empty() string {
	var names []string
	for _, s := range Stats() {
		if p.Pool[s] == 0 {
			names = append(names, s.String())
		}
	}
	return strings.Join(names, " or ")
}

// SetPool sets what a pool holds, between 0 and its maximum.
func (p *Pools) SetPool(s Stat, n int) { p.Pool[s] = max(min(n, p.Max[s]), 0) }

// SetMax sets a maximum whatever the cap. A full pool stays full.
func (p *Pools) SetMax(s Stat, n int) {
	full := p.Pool[s] == p.Max[s]
	p.Max[s] = max(min(n, MaxFigure), 1)
	if full || p.Pool[s] > p.Max[s] {
		p.Pool[s] = p.Max[s]
	}
}

// change adds to the pools as far as they allow, and returns what was really added.
func (p *Pools) change(by Points) Points {
	before := p.Pool
	p.Pool = before.plus(by).within(p.Max)
	return p.Pool.minus(before)
}

// spend takes from the pools as far as they allow, and returns what was really taken.
func (p *Pools) spend(cost Points) Points { return Points{}.minus(p.change(Points{}.minus(cost))) }

// Levels lists the pools against their maximums: "Body 36/40, Brains 40/40, Spirit 9/40".
func (p Pools) Levels() string {
	var parts []string
	for _, s := range Stats() {
		parts = append(parts, fmt.Sprintf("%v %d/%d", s, p.Pool[s], p.Max[s]))
	}
	return strings.Join(parts, ", ")
}
