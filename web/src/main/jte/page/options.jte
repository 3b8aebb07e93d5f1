@param java.util.List<String> values
@param String chosen
@for(var value : values)
    <option value="${value}" selected="${value.equals(chosen)}">${value}</option>
@endfor
