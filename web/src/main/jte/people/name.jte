@param org.pathmark.course.people.Person person
@param String link = null
@template.people.label(name = person.name(), login = person.login(), namesake = person.namesake(), link = link)