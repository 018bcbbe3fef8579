package multi

import "guildhall/core/record"

// maxStored lies well past MaxFigure, which play and Experience can exceed.
const maxStored = 100_000_000

// Limit implements record.Limited.
func (c *Character) Limit(l *record.Limits) { l.Within(-maxStored, maxStored, c) }

// Limit implements record.Limited.
func (s *Species) Limit(l *record.Limits) { l.Within(-maxStored, maxStored, s) }

// Limit implements record.Limited.
func (s *State) Limit(l *record.Limits) {
	l.Within(-maxStored, maxStored, s)
	l.Within(0, int64(max(len(s.Cast)-1, 0)), &s.Order, &s.Turn, &s.Extras)
}
