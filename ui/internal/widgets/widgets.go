// Package widgets is a general kit, which knows no puzzle. Its widgets draw the values that they are
// given and report what the user intends.
//
// Lengths and text sizes are given before zooming. Set methods do nothing when
// nothing has changed, so a pane may call them all on every refresh.
package widgets
