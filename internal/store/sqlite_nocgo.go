//go:build !cgo

package store

const haveSQLite = false

func faultOf(error) fault { return faultOther }
