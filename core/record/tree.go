package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// tree is a JSON value, split one level down. Changes and Merge work on JSON so that they serve every kind of
// document, and cannot miss a field that is added later.
type tree struct {
	// keys name the parts in order. A list's entry is known by its name or ID, so that it is found again after a move.
	keys  []string
	parts map[string]json.RawMessage
}

func isObject(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte("{")) }
func isList(value json.RawMessage) bool   { return bytes.HasPrefix(value, []byte("[")) }

// split takes an object or a list apart. Any other value has no parts.
func split(value json.RawMessage) tree {
	t := tree{parts: map[string]json.RawMessage{}}
	if !isObject(value) && !isList(value) {
		return t
	}
	// The value came from json.Marshal, so reading it cannot fail.
	dec, seen := json.NewDecoder(bytes.NewReader(value)), map[string]int{}
	for _, _ = dec.Token(); dec.More(); {
		var key string
		var part json.RawMessage
		if isObject(value) {
			name, _ := dec.Token()
			key, _ = name.(string)
		}
		if dec.Decode(&part) != nil {
			break
		}
		if isList(value) {
			key = identity(part)
			seen[key]++
			key = fmt.Sprint(key, "#", seen[key])
		}
		if isList(value) || string(part) != "null" {
			t.keys, t.parts[key] = append(t.keys, key), part
		}
	}
	return t
}

// identity is a list entry's name, or else its ID. Objects with neither pair off in order.
func identity(entry json.RawMessage) string {
	if !isObject(entry) {
		return string(entry)
	}
	fields := split(entry).parts
	if name := fields["name"]; len(name) > len(`""`) {
		return string(name)
	}
	return string(fields["id"])
}

// keysWith lists the keys of t, then those that only other has.
func (t tree) keysWith(other tree) []string {
	keys := slices.Clone(t.keys)
	for _, key := range other.keys {
		if t.parts[key] == nil {
			keys = append(keys, key)
		}
	}
	return keys
}
