# Prints each path at which today's JSON report, the input, departs from the released one, $old[0].
# Today's may have more keys. Sentences, commands, normals, a cast's point and shrunk cases need only
# keep their type, and so do a curved case's bounds and estimates.
def free: ["sepax", "detail", "advice", "normal", "mtv", "point", "replay",
           "shrunk", "shrunk_after", "shrunk_result"];
def free_in($old): free + if $old.bounds then ["bounds", "depth", "distance", "time"] else [] end;

def departures($old; $path):
    if type != ($old | type) then $path
    elif type == "object" then
        ($old | keys[]) as $key
        | if has($key) | not then "\($path).\($key)"
          elif (free_in($old) | index($key)) and (.[$key] | type) == ($old[$key] | type) then empty
          else .[$key] | departures($old[$key]; "\($path).\($key)") end
    elif type == "array" and length == ($old | length) then
        range(length) as $i | .[$i] | departures($old[$i]; "\($path)[\($i)]")
    elif . != $old then $path
    else empty end;

departures($old[0]; "")
