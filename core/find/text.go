package find

import (
	"reflect"
	"slices"
	"strings"

	"guildhall/core/record"
)

// Whole is a document as one passage.
func Whole(doc record.Document) Passage {
	entry := record.Entry{ID: doc.Head().ID, Kind: doc.Kind(), Title: doc.Title()}
	return Passage{Kind: string(entry.Kind), Title: entry.Title, Document: entry, At: entry.ID,
		Text: TextOf(doc, entry.Title)}
}

// notWords are the fields of text that no GM wrote or sees.
var notWords = []string{"Icon", "Seen", "Base", "WebID", "Receipt", "Rules", "DraftRules"}

// TextOf gathers every text in a value but its title, so that a new field is searched with no more code. IDs and
// keywords have types of their own, and are passed over.
func TextOf[T any](value T, title string) string {
	return strings.Join(slices.DeleteFunc(texts(nil, reflect.ValueOf(value)), func(text string) bool {
		return text == "" || text == title
	}), "\n")
}

func texts(all []string, v reflect.Value) []string {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			return append(all, strings.TrimSpace(v.String()))
		}
	case reflect.Pointer, reflect.Interface:
		return texts(all, v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			all = texts(all, v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() && !field.IsZero() &&
				!slices.Contains(notWords, v.Type().Field(i).Name) {
				all = texts(all, field)
			}
		}
	default:
	}
	return all
}
