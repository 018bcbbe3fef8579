package record

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// MaxNumber bounds every stored number that has no limit of its own. Sums of such numbers cannot overflow.
const MaxNumber = 1_000_000_000_000

// Limited is a document, or a part of one, whose numbers have limits of their own. They keep nonsense from a file
// out of the screens, so they lie past all that the app can make, and are never the game's rules.
type Limited interface{ Limit(*Limits) }

// Limits collects what a Limited value states.
type Limits struct{ stated []limit }

type limit struct {
	of        any // a pointer to a part, or a type
	low, high int64
}

// Within bounds every number in some parts: pointers to the Limited value's own fields, or to the value itself.
// The limit that is stated nearest to a number is the one that counts.
func (l *Limits) Within(low, high int64, parts ...any) {
	for _, part := range parts {
		l.stated = append(l.stated, limit{part, low, high})
	}
}

// Each bounds every number of a named type, such as an index into a list, however deep in the Limited value it lies.
func Each[T ~int](l *Limits, low, high int64) {
	l.stated = append(l.stated, limit{reflect.TypeFor[T](), low, high})
}

// excess is a number past its limit. Its path grows as the search unwinds, so a sound value costs none.
type excess struct {
	path, value string
	limit
}

func (e *excess) Error() string {
	return fmt.Sprintf("the field %q is %s, and must be from %d to %d", strings.TrimPrefix(e.path, "."),
		e.value, e.low, e.high)
}

// CheckLimits names the first number in a stored value that is past its limit, by its path in the JSON.
// The value is a pointer or a slice.
func CheckLimits(stored any) error {
	if found := new(Limits).search(reflect.ValueOf(stored), limit{low: -MaxNumber, high: MaxNumber}); found != nil {
		return found
	}
	return nil
}

func (l *Limits) search(v reflect.Value, bound limit) *excess {
	switch v.Kind() {
	case reflect.Int, reflect.Int64:
		if v.Type() != reflect.TypeFor[int]() {
			bound = stated(l.stated, v.Type(), bound)
		}
		if n := v.Int(); n < bound.low || n > bound.high {
			return &excess{value: strconv.FormatInt(n, 10), limit: bound}
		}
	case reflect.Float64:
		if n := v.Float(); n < float64(bound.low) || n > float64(bound.high) {
			return &excess{value: fmt.Sprint(n), limit: bound}
		}
	case reflect.Pointer:
		return l.search(v.Elem(), bound)
	case reflect.Slice, reflect.Array:
		return l.searchList(v, bound)
	case reflect.Map:
		return l.searchMap(v, bound)
	case reflect.Struct:
		return l.searchFields(v, bound)
	default:
	}
	return nil
}

func (l *Limits) searchList(v reflect.Value, bound limit) *excess {
	for i := range v.Len() {
		found := l.search(v.Index(i), bound)
		switch {
		case found == nil:
		case v.Kind() == reflect.Array && v.Type().Name() != "":
			return found // such as the stats, which are stored by name and not by place
		default:
			return found.under(fmt.Sprintf("[%d]", i))
		}
	}
	return nil
}

func (l *Limits) searchMap(v reflect.Value, bound limit) *excess {
	for key, item := range v.Seq2() {
		addressable := reflect.New(item.Type())
		addressable.Elem().Set(item)
		if found := l.search(addressable, bound); found != nil {
			return found.under(fmt.Sprint(".", key))
		}
	}
	return nil
}

func (l *Limits) searchFields(v reflect.Value, bound limit) *excess {
	if v.Type() == reflect.TypeFor[Header]() {
		return nil // a revision is no part of the document, and only grows
	}
	outer := len(l.stated)
	defer func() { l.stated = l.stated[:outer] }()
	if limited, ok := v.Addr().Interface().(Limited); ok {
		limited.Limit(l)
	}
	own := l.stated[outer:]
	bound = stated(own, v.Addr().Interface(), bound)
	for i := range v.NumField() {
		field := v.Field(i)
		kind := field.Kind()
		holdsNoNumber := kind == reflect.String || kind == reflect.Bool || field.IsZero() && kind != reflect.Int
		if holdsNoNumber || !field.CanInterface() {
			continue
		}
		if found := l.search(field, stated(own, field.Addr().Interface(), bound)); found != nil {
			if name, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ","); name != "" {
				return found.under("." + name)
			}
			return found
		}
	}
	return nil
}

func stated(among []limit, of any, otherwise limit) limit {
	if i := slices.IndexFunc(among, func(l limit) bool { return l.of == of }); i >= 0 {
		return among[i]
	}
	return otherwise
}

func (e *excess) under(step string) *excess {
	e.path = step + e.path
	return e
}
