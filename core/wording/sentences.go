package wording

import (
	"fmt"
	"strings"
)

// And lists things as a sentence does: "Ada, Bo and Cy".
func And(things []string) string {
	if last := len(things) - 1; last > 0 {
		return strings.Join(things[:last], ", ") + " and " + things[last]
	}
	return strings.Join(things, "")
}

// pluralEndings are tried in order.
var pluralEndings = [][2]string{
	{"ss", "sses"}, {"us", "uses"}, {"s", "s"}, {"ch", "ches"}, {"sh", "shes"}, {"x", "xes"}, {"lf", "lves"},
	{"Thief", "Thieves"}, {"thief", "thieves"}, {"uman", "umans"}, {"haman", "hamans"}, {"man", "men"},
	{"folk", "folk"}, {"dead", "dead"},
	{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"y", "ies"},
}

// Plural guesses the plural of a creature's or vehicle's name: "Wolves of the Waste".
func Plural(name string) string {
	head, rest := name, ""
	for _, joint := range []string{" of ", " (", ", "} {
		if i := strings.Index(head, joint); i > 0 {
			head, rest = name[:i], name[i:]
		}
	}
	for _, ending := range pluralEndings {
		if stem, has := strings.CutSuffix(head, ending[0]); has {
			return stem + ending[1] + rest
		}
	}
	return head + "s" + rest
}

// Date writes 2006-01-02 as "2 January 2006", and leaves any other text as it is.
func Date(date string) string {
	months := strings.Fields("January February March April May June July August September October November December")
	var year, month, day int
	if _, err := fmt.Sscanf(date, "%4d-%2d-%2d", &year, &month, &day); err != nil || month < 1 || month > len(months) {
		return date
	}
	return fmt.Sprintf("%d %s %d", day, months[month-1], year)
}
