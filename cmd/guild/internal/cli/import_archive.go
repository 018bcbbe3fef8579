package cli

import (
	"fmt"

	"guildhall/storage/exchange/archive"
	"guildhall/storage/library"
)

// previewArchive adds what an export holds to the report.
func (in *intake) previewArchive(path string, a *archive.Archive, replace bool) error {
	arrivals, err := in.lib.Preview(a)
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", path, err)
	}
	for _, arrival := range arrivals {
		line := imported{File: path, Name: arrival.Title, Outcome: "added", Details: []string{}}
		switch {
		case arrival.Standing == library.Same:
			line.Outcome = "unchanged"
		case arrival.Standing == library.Deleted:
			line.Outcome = "deleted"
		case arrival.Standing == library.Different && replace:
			line.Outcome = "updated"
		case arrival.Standing == library.Different:
			line.Outcome = "kept"
			in.note(path, "your %s %q differs from the file's and was kept; --replace takes the file's", arrival.Kind, arrival.Title)
		}
		in.report = append(in.report, line)
	}
	return nil
}
