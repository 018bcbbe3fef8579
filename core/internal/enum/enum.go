// Package enum gives small integer types their stored names, so that files never hold iota values.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Names lists a type's stored names in the order of its values.
type Names[T ~uint8] []string

// Name returns the stored name of v.
func (n Names[T]) Name(v T) string {
	if int(v) >= len(n) {
		return fmt.Sprintf("unknown-%d", uint8(v))
	}
	return n[v]
}

// Marshal is the body of a MarshalText method.
func (n Names[T]) Marshal(v T) ([]byte, error) {
	if int(v) >= len(n) {
		return nil, fmt.Errorf("value %d is not one of %s", uint8(v), strings.Join(n, ", "))
	}
	return []byte(n[v]), nil
}

// Unmarshal is the body of an UnmarshalText method. It ignores case.
func (n Names[T]) Unmarshal(text []byte, v *T) error {
	i := slices.IndexFunc(n, func(name string) bool { return strings.EqualFold(name, string(text)) })
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(n, ", "))
	}
	*v = T(i)
	return nil
}

// All returns every value in order.
func (n Names[T]) All() []T {
	all := make([]T, len(n))
	for i := range all {
		all[i] = T(i)
	}
	return all
}
