@param org.pathmark.course.change.Preview preview
@param String course
@param String then = "After"
@param java.util.function.LongFunction<String> pseudonyms = null
!{var moves = pseudonyms == null ? preview.moves() : preview.moves().stream().sorted(java.util.Comparator.comparing(move -> pseudonyms.apply(move.student().id()))).toList();}
!{int most = 2500;}
@for(var reveal : preview.reveals())
    <p class="notice bad">${reveal}</p>
@endfor
@for(var note : preview.notes())
    <p class="notice warn">${note}</p>
@endfor
@if(!moves.isEmpty())
    <section id="moves">
        <h3>${org.pathmark.report.Words.count(moves.size(), "grade")} would move${moves.size() > most ? ". These are the first " + most : ""}</h3>
        <div class="tall" tabindex="0" role="region" aria-label="Grades that would move">
            <table>
                <thead><tr><th>Student</th><th>Assignment</th><th class="number">Now</th><th class="number">${then}</th></tr></thead>
                <tbody>
                @for(var move : moves.subList(0, Math.min(most, moves.size())))
                    <tr>
                        <td class="name">@if(pseudonyms == null)@template.people.label(name = move.student().name(), login = move.login(), namesake = move.student().namesake(), link = course + "/assignments/" + move.assignment() + "/students/" + move.student().id())@else${pseudonyms.apply(move.student().id())}@endif</td>
                        <td class="name">${move.title()}</td>
                        <td class="number whole">${move.before()}</td>
                        <td class="number whole"><strong>${move.after()}</strong></td>
                    </tr>
                @endfor
                </tbody>
            </table>
        </div>
    </section>
@endif
