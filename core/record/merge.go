package record

import (
	"bytes"
	"encoding/json"
	"errors"
)

// Merge combines two versions that both began as base. It takes whatever only theirs has changed, field by field and
// entry by entry; where both have changed one thing, mine stands. Fields that JSON leaves out come back as zero.
func Merge[T any](base, mine, theirs *T) (merged T, err error) {
	b, errBase := json.Marshal(base)
	m, errMine := json.Marshal(mine)
	t, errTheirs := json.Marshal(theirs)
	if err := errors.Join(errBase, errMine, errTheirs); err != nil {
		return merged, err
	}
	err = json.Unmarshal(merge(b, m, t), &merged)
	return merged, err
}

// merge returns nil for a value that is left out.
func merge(base, mine, theirs json.RawMessage) json.RawMessage {
	if bytes.Equal(base, mine) {
		return theirs
	}
	list := isList(mine) || mine == nil && isList(base)
	if bytes.Equal(base, theirs) || !list && (!isObject(mine) || !isObject(theirs)) {
		return mine
	}
	b, m, t := split(base), split(mine), split(theirs)
	fields, entries := map[string]json.RawMessage{}, []json.RawMessage{}
	for _, key := range m.keysWith(t) {
		if part := merge(b.parts[key], m.parts[key], t.parts[key]); part != nil {
			fields[key], entries = part, append(entries, part)
		}
	}
	merged, _ := json.Marshal(fields) // parts that were read as JSON can be written as it
	if list {
		merged, _ = json.Marshal(entries)
	}
	return merged
}
