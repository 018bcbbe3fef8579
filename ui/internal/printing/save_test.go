package printing

import "testing"

func TestViewerGetsAPathThatItsSystemUnderstands(t *testing.T) {
	for _, c := range []struct{ system, path, want string }{
		{"windows", `C:\Users\Zoé\100% #1.pdf`, `C:\Users\Zoé\100% #1.pdf`},
		{"windows", `\\nas\games\é.pdf`, `\\nas\games\é.pdf`},
		{"linux", "/home/zoé/#1.pdf", "file:///home/zo%C3%A9/%231.pdf"},
	} {
		if got := viewerURL(c.path, c.system).String(); got != c.want {
			t.Errorf("on %s it is handed %s, want %s", c.system, got, c.want)
		}
	}
}
