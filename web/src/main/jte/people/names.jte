@param java.util.List<org.pathmark.course.people.Person> people
@for(int at = 0; at < people.size(); at++)${at == 0 ? "" : "; "}@template.people.name(person = people.get(at))@endfor