package fight

import "guildhall/core/record"

// Limit implements record.Limited.
func (f *Record) Limit(l *record.Limits) { l.Within(0, record.MaxNumber, &f.Night) }
