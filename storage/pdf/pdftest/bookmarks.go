package pdftest

import (
	"encoding/json"
	"fmt"
)

type outline struct {
	Title string    `json:"title"`
	Page  int       `json:"destpageposfrom1"`
	Kids  []outline `json:"kids"`
}

// Bookmarks lists the outline as "Title: page", indented by a space for each level.
func (f *File) Bookmarks() []string {
	f.t.Helper()
	var file struct {
		Outlines []outline `json:"outlines"`
	}
	if err := json.Unmarshal(f.run("qpdf", "--json", "--json-key=outlines", f.Path), &file); err != nil {
		f.t.Fatal(err)
	}
	return flatten(file.Outlines, "")
}

func flatten(outlines []outline, indent string) []string {
	var lines []string
	for _, o := range outlines {
		lines = append(lines, fmt.Sprintf("%s%s: %d", indent, o.Title, o.Page))
		lines = append(lines, flatten(o.Kids, indent+" ")...)
	}
	return lines
}
