// Package about names the app. An installed program cannot read FyneApp.toml, so a test holds the two together.
package about

// The app's identity, as in FyneApp.toml.
const (
	Name    = "Guildhall"
	ID      = "app.guildhall.Guildhall"
	Version = "1.0.0"
)
