package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Change is one difference between two versions of a document, in a GM's words. Before or After is empty for
// something added or removed.
type Change struct {
	What, Before, After string
}

func (c Change) String() string {
	switch {
	case c.Before == "":
		return c.What + " added: " + c.After
	case c.After == "":
		return c.What + " removed: " + c.Before
	}
	return fmt.Sprintf("%s %s → %s", c.What, c.Before, c.After)
}

// Changes lists every field that differs between two versions of a value, other than its ID. Fields are named after
// their JSON keys. Heroes and creatures have a Changes method of their own, which also knows what the numbers mean.
func Changes[T any](before, after *T) []Change {
	// What cannot be written as JSON cannot be saved either, and saving says why.
	b, _ := json.Marshal(before)
	a, _ := json.Marshal(after)
	return changes("", b, a)
}

// maxEntries is the most changes that are spelled out for one list, such as a map's walls.
const maxEntries = 40

func changes(path string, before, after json.RawMessage) (found []Change) {
	if bytes.Equal(before, after) {
		return nil
	}
	what := strings.ToUpper(path[:min(len(path), 1)]) + path[min(len(path), 1):]
	b, a := split(before), split(after)
	switch {
	case isList(before) || isList(after):
		return listChanges(what, b, a)
	case isObject(before) || isObject(after):
		for _, key := range b.keysWith(a) {
			if key != "id" || path != "" {
				field := strings.TrimPrefix(path+", "+label(key), ", ")
				found = append(found, changes(field, b.parts[key], a.parts[key])...)
			}
		}
		return found
	}
	c := Change{what, describe(before), describe(after)}
	switch {
	case c.Before == "yes" || c.After == "yes":
		c.Before, c.After = cmp.Or(c.Before, "no"), cmp.Or(c.After, "no")
	case c.Before == c.After && c.After == aPicture:
		c.After = "another picture"
	case c.Before == c.After:
		return nil
	}
	return []Change{c}
}

func listChanges(what string, before, after tree) (found []Change) {
	for i, key := range before.keysWith(after) {
		b, a := before.parts[key], after.parts[key]
		if b == nil || a == nil {
			found = append(found, Change{what, describe(b), describe(a)})
			continue
		}
		name := cmp.Or(text([]byte(identity(b))), fmt.Sprint(i+1))
		found = append(found, changes(what+" ("+name+")", b, a)...)
	}
	switch {
	case len(found) > maxEntries:
		return []Change{{what, fmt.Sprint(len(before.keys), " entries"),
			fmt.Sprintf("%d entries, with %d differences", len(after.keys), len(found))}}
	case len(found) == 0 && !slices.Equal(before.keys, after.keys):
		return []Change{{what, "in one order", "in another"}}
	}
	return found
}

const aPicture = "a picture"

// describe puts a whole value in words.
func describe(value json.RawMessage) string {
	if !isObject(value) && !isList(value) {
		return text(value)
	}
	t, words := split(value), []string{}
	for _, key := range t.keys {
		switch part := describe(t.parts[key]); {
		case part == "":
		case isList(value) || key == "name":
			words = append(words, part)
		case part == "yes":
			words = append(words, label(key))
		default:
			words = append(words, label(key)+" "+part)
		}
	}
	return cmp.Or(strings.Join(words, ", "), "nothing")
}

func text(value json.RawMessage) string {
	var s string
	switch {
	case string(value) == "true":
		return "yes"
	case string(value) == "false":
		return "no"
	case json.Unmarshal(value, &s) != nil:
		return string(value)
	case strings.HasPrefix(s, "picture-"):
		return aPicture
	}
	return s
}

// label turns a JSON key into words: "max_hp" is "max HP".
func label(key string) string {
	words := strings.Split(key, "_")
	for i, word := range words {
		if slices.Contains([]string{"hp", "xp", "tn", "id", "gm", "npc"}, word) {
			words[i] = strings.ToUpper(word)
		}
	}
	return strings.Join(words, " ")
}
